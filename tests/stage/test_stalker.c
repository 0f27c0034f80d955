/* The live creature, through the real tracker. */
#include "asset/body.h"
#include "rig/pose.h"
#include "stage/creature/clearing.h"
#include "stage/creature/stalker.h"
#include "support/gl.h"
#include "support/playing.h"

#include <fauna/tools.h>

static const float ASPECT = 16 / 9.0f;

typedef struct outing {
    stalker *hunter;
    fauna_tracker *tracker;
    canvas mask;
    mime mimes[2];
    int frame, hits;
    float hit_at, hit_miss; /* seconds; and how far across the screen its head was from them */
    soles feet;
    v3 sole_places[MOST_LEGS][MOST_SOLE_POINTS];
    float slides[MOST_LEGS], worst_slide; /* shares of its height */
    float walked;
} outing;

static outing *outing_of(const char *name) {
    start_gl();
    casting part = casting_defaults(0);
    part.animal.quality = FAUNA_CROWD;
    fauna_error error;
    outing *self = NEW_ZEROED(outing, 1, NULL);
    require(self);
    if (!casting_choose(&part, name, &error) ||
        !(self->hunter = stalker_create(&part, (fauna_workers){0}, (warnings){0}, &error)))
        fail_at(__FILE__, __LINE__, "%s", error.message);
    self->tracker = tracker_of(NULL);
    self->mask = canvas_of(240, 240);
    const beast *who = self->hunter->who;
    int owners[FAUNA_MAX_BONES], count = 0;
    for (size_t b = 0; b < FAUNA_MAX_BONES; b++)
        owners[b] = NO_FOOT;
    body_parts body;
    require(body_find(who->rig, who->shape.mesh, &body, NULL));
    for (; count < (int)body.limb_count; count++)
        soles_claim(who->rig, body.limbs[count].foot, count, owners);
    soles_find(&self->feet, who->rig, who->shape.mesh, owners, body.limb_count);
    return self;
}

static void outing_free(outing *self) {
    stalker_free(self->hunter);
    fauna_tracker_free(self->tracker);
    free(self->mask.pixels);
    free(self);
}

/* While any of a sole touches the ground, the stillest of what touches must stay where it is. */
static void watch_feet(outing *self) {
    const beast *who = self->hunter->who;
    fauna_transform moves[FAUNA_MAX_BONES];
    fauna_pose_moves(who->rig, who->pose, moves);
    for (size_t foot = 0; foot < self->feet.count; foot++) {
        const sole *own = &self->feet.feet[foot];
        v3 now[MOST_SOLE_POINTS], *before = self->sole_places[foot];
        skin_points(own->points, own->count, moves, now);
        float least = INFINITY;
        for (size_t i = 0; self->frame && i < own->count; i++)
            if (maxf(now[i].y, before[i].y) < TOUCHING_BELOW * self->feet.height)
                least = minf(least, v3_length(v3_across(v3_sub(now[i], before[i]), UP)));
        self->slides[foot] = isfinite(least) ? self->slides[foot] + least / self->feet.height : 0;
        self->worst_slide = maxf(self->worst_slide, self->slides[foot]);
        memcpy(before, now, sizeof now);
    }
}

static const float *note_at(const outing *self, size_t x) {
    return self->hunter->notes.texels[0][x];
}

static void go_on_until(outing *self, float seconds) {
    for (float now; (now = (float)self->frame / 30) < seconds; self->frame++) {
        canvas_clear(&self->mask);
        for (size_t i = 0; self->frame % 3 == 0 && i < COUNT_OF(self->mimes); i++)
            if (self->mimes[i].height > 0)
                mime_paint(&self->mimes[i], now, &self->mask);
        if (self->frame % 3 == 0)
            see(self->tracker, canvas_frame(&self->mask), 0.1);
        stalker_step(self->hunter, fauna_tracker_records(self->tracker, 1 / 30.0f), ASPECT, 1 / 30.0f);
        const beast *who = self->hunter->who;
        watch_feet(self);
        self->walked += who->speed / 30 / beast_stature(who);
        if (who->has_hit) {
            self->hits++;
            self->hit_at = now;
            self->hit_miss = fabsf(note_at(self, 1)[2] - note_at(self, 2)[0]);
        }
        require(now < 4 || (note_at(self, 1)[0] > 0 && note_at(self, 1)[0] < 1 && note_at(self, 1)[1] > 0));
    }
}

/* It roams, a pacer comes and goes, and then someone flails on the far side, and stays. */
static void require_whole_hunt(const char *name) {
    outing *self = outing_of(name);
    self->mimes[0] = (mime){ROUNDED, 0.6f, 0.6f, 8, 20, 0.15f, .beat = 0.25f, 0.7f};
    self->mimes[1] = (mime){ROUNDED, 0.3f, 0.6f, 21, .arms = 2, 1.3f, 24};
    go_on_until(self, 24);
    assert_int_equal(self->hits, 0);
    go_on_until(self, 60);
    printf("%s: hit at %.1f s, %.2f across from them; walked %.1f; slid %.2f%%\n", name, (double)self->hit_at,
           (double)self->hit_miss, (double)self->walked, 100 * (double)self->worst_slide);
    require(self->hits == 1 && self->hit_at > 24 + 2.4f && self->hit_at < 24 + 4.2f + 3 &&
            self->hit_miss < 0.2f);
    require(self->walked > 6 && self->worst_slide < 0.01f);
    outing_free(self);
}

TEST(every_body_plan_pounces_once_on_a_flailer_and_never_on_a_walker) {
    const char *const names[] = {"wolf", "goat", "crow", "frog", "spider", "snake", "shark"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        require_whole_hunt(names[i]);
}

static void save_pack(const char *path, const char *const *clips, size_t count) {
    fauna_animal *animal = animal_of(FAUNA_FOX, 1, FAUNA_CROWD, FAUNA_ADULT);
    fauna_bake_options baking = {2000, clips, count};
    fauna_creature *made = fauna_bake(animal, &baking, NULL);
    require(made && fauna_creature_save(made, path, NULL, NULL));
    fauna_creature_free(made);
    fauna_animal_free(animal);
}

TEST(a_pack_hunts_with_planted_feet_whether_or_not_its_walk_travels) {
    const char *const clips[] = {"Idle", "Walk", "Attack", "Walk_Root"};
    for (size_t count = 3; count <= 4; count++) {
        save_pack("fox.glb", clips, count);
        require_whole_hunt("fox.glb");
    }
    save_pack("fox.glb", clips, 2);
    require_refusal(packed_beast("fox.glb", (warnings){0}, &error), FAUNA_BAD_INPUT,
                    "fox.glb: it has no Attack");
}

TEST(it_follows_the_liveliest_and_looks_at_them) {
    outing *self = outing_of("wolf");
    self->mimes[0] = (mime){ROUNDED, 0.93f, 0.6f};
    self->mimes[1] = (mime){ROUNDED, 0.75f, 0.6f, 5, .speed = -0.11f, 10.5f, .stride = 0.7f};
    const beast *who = self->hunter->who;
    const float moments[][2] = {{5, 0.93f}, {12, 0.75f - 0.11f * 5.5f}};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        go_on_until(self, moments[i][0]);
        fauna_transform head = pose_move(who->rig, who->pose, who->head);
        v3 them = v3_scale(clearing_from_uv(V2(moments[i][1], 0.5f), ASPECT), beast_stature(who));
        v3 way = v3_across(v3_sub(them, transform_apply(head, rig_head(who->rig, who->head))), UP);
        require(v3_dot(v3_unit(way), v3_unit(v3_across(quat_apply(head.rotation, FORWARD), UP))) > 0.9f);
    }
    require(note_at(self, 1)[0] < 0.6f);
    outing_free(self);
}

static texel at_uv(const rehearsal *stage, channel_source source, float x, float y) {
    return rehearsal_probe(stage, source, (size_t)(x * (float)stage->width),
                           (size_t)(y * (float)stage->height));
}

TEST(the_stalker_setup_shows_the_creature_the_visitor_and_the_blow) {
    rehearsal stage = rehearsal_open(FAUNA_SETUPS "/stalker", 96, 54);
    stage.mimes[0] = (mime){ROUNDED, 0.3f, 0.6f, 1, .arms = 2, 1.3f, 2.5f};
    rehearsal_step(&stage);
    texel empty = at_uv(&stage, FROM_PICTURE, 0.3f, 0.53f), moon = at_uv(&stage, FROM_PICTURE, 0.635f, 0.8f);
    require(moon.g > 0.7f && empty.g < 0.5f && empty.b > empty.r);
    while (rehearsal_seconds(&stage) < 2.4f)
        rehearsal_step(&stage);
    require(at_uv(&stage, FROM_PICTURE, 0.3f, 0.53f).b > empty.b + 0.05f);
    while (rehearsal_probe(&stage, FROM_HUNT, 0, 0).g < 0.9f && stage.frame < 300)
        rehearsal_step(&stage);
    texel burning = at_uv(&stage, FROM_PICTURE, 0.3f, 0.5f), place = rehearsal_probe(&stage, FROM_HUNT, 1, 0);
    require(burning.r > burning.b);
    require(at_uv(&stage, FROM_CREATURE, place.b, place.a).a == 1 &&
            at_uv(&stage, FROM_CREATURE, 0.1f, 0.9f).a == 0);
    texel shadow = at_uv(&stage, FROM_CREATURE, place.r, place.g);
    require(shadow.a > 0.1f);
    while (fabsf(rehearsal_probe(&stage, FROM_HUNT, 2, 0).b - 0.7f) > 0.04f && stage.frame < 400)
        rehearsal_step(&stage);
    texel hit = rehearsal_probe(&stage, FROM_HUNT, 2, 0);
    require(fabsf(hit.r - 0.3f) < 0.03f && at_uv(&stage, FROM_PICTURE, hit.r, hit.g).r > 0.7f);
    rehearsal_close(&stage);
}

RUN_TESTS(CASE(every_body_plan_pounces_once_on_a_flailer_and_never_on_a_walker),
          CASE(a_pack_hunts_with_planted_feet_whether_or_not_its_walk_travels),
          CASE(it_follows_the_liveliest_and_looks_at_them),
          CASE(the_stalker_setup_shows_the_creature_the_visitor_and_the_blow))
