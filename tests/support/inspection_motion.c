#include "base/mesh.h"
#include "base/text.h"
#include "support/footprints.h"
#include "support/inspection.h"
#include "support/specimen.h"
#include "support/testing.h"

enum { GAIT_FRAMES = 98, OTHER_FRAMES = 23 }; /* neither falls on the keys */
enum { MOST_PROBES = 6000 };

typedef struct screening {
    specimen who;
    fauna_actor *actor;
    fauna_mesh *probes; /* a sample of the skin, with all of the feet's lowest */
    float height;
    v3 *now, *before;
} screening;

static fauna_mesh *choose_probes(const fauna_mesh *mesh, float height) {
    uint32_t *chosen = zeroed(mesh->vertex_count, sizeof *chosen);
    size_t count = 0, stride = mesh->vertex_count / MOST_PROBES + 1;
    for (uint32_t v = 0; v < mesh->vertex_count; v++)
        if (v % stride == 0 || mesh->positions[v].y < 0.01f * height)
            chosen[count++] = v;
    fauna_mesh *probes = mesh_gather(mesh, chosen, count, 0, NULL);
    require(probes);
    free(chosen);
    return probes;
}

static void skin_at(screening *self, const fauna_clip *clip, float share) {
    fauna_pose pose;
    v3 *older = self->before;
    self->before = self->now;
    self->now = older;
    fauna_clip_pose(clip, (double)(clip->seconds * share), &pose);
    require(fauna_skin(&self->who.animal->rig, &pose, self->probes, self->now, NULL, NULL));
}

static fauna_bone owner_of(const screening *self, size_t probe) {
    return BONE(self->probes->influences[probe].bones[0]);
}

/* How far a foot has moved since the last frame, by the stillest of its points that touch the ground;
 * infinite if none does. It shares no code with rig/slide.c on purpose: that looks only at keys and at chosen
 * points of the soles, and what it misses should show here. */
static float slip_of(const screening *self, fauna_bone foot) {
    float stillest = INFINITY;
    for (size_t v = 0; v < self->probes->vertex_count; v++)
        if (maxf(self->before[v].y, self->now[v].y) < CONTACT_BAND * self->height &&
            owner_of(self, v).id == foot.id)
            stillest = minf(stillest, v3_length(v3_across(v3_sub(self->now[v], self->before[v]), UP)));
    return stillest;
}

static int inspect_frames(screening *self, const fauna_clip *clip, bool on_foot) {
    const physique *body = &self->actor->body;
    size_t count = on_foot ? GAIT_FRAMES : OTHER_FRAMES;
    float lowest = 0, slides[MOST_LEGS] = {0}, slide = 0;
    fauna_bone sunken = FAUNA_ROOT_BONE;
    for (size_t frame = 0; frame < count; frame++) {
        skin_at(self, clip, (float)frame / (float)(count - 1));
        for (size_t v = 0; v < self->probes->vertex_count; v++) {
            sunken = self->now[v].y < lowest ? owner_of(self, v) : sunken;
            lowest = minf(lowest, self->now[v].y);
        }
        for (size_t limb = 0; on_foot && frame > 0 && limb < body->foot_count; limb++) {
            float slip = slip_of(self, body->feet[limb].bone);
            slides[limb] = isfinite(slip) ? slides[limb] + slip : 0;
            slide = maxf(slide, slides[limb]);
        }
    }
    int faults = 0;
    if (-lowest > (on_foot ? 0.01f : 0.05f) * self->height)
        faults += fault(&self->who, "in %s, %s sinks by %.2f%% of its height", clip->name,
                        body->rig->bones[sunken.id].name, (double)(-100 * lowest / self->height));
    if (slide > (strstr(clip->name, "Walk") ? 0.005f : 0.01f) * self->height)
        faults += fault(&self->who, "in %s, a foot slides by %.2f%% of its height", clip->name,
                        (double)(100 * slide / self->height));
    return faults;
}

/* It is the trunk that must lie on the ground, with its haunches and shoulders: a paw will not do. */
static int inspect_repose(screening *self, const fauna_clip *clip) {
    const fauna_rig *rig = self->actor->body.rig;
    bool of_trunk[FAUNA_MAX_BONES] = {false};
    of_trunk[rig->hips.id] = true;
    for (int i = 0; i < rig->spine.count; i++)
        of_trunk[run_bone(rig->spine, i).id] = true;
    for (size_t b = rig->count - 1; b > 0; b--)
        of_trunk[b] |= of_trunk[rig->bones[b].parent.id];
    skin_at(self, clip, 1);
    float gap = INFINITY;
    for (size_t v = 0; v < self->probes->vertex_count; v++)
        gap = of_trunk[owner_of(self, v).id] ? minf(gap, self->now[v].y / self->height) : gap;
    if (fabsf(gap) < 0.035f)
        return 0;
    return fault(&self->who, "%s leaves its trunk %.1f%% of its height above the ground", clip->name,
                 (double)(100 * gap));
}

static void key_pose(const fauna_clip *clip, size_t key, fauna_pose *pose) {
    fauna_bind_pose(pose);
    memcpy(pose->bones, &clip->keys[key * clip->bone_count], clip->bone_count * sizeof *clip->keys);
}

/* An engine cross-fades between clips, so they need only come near each other. */
static int inspect_join(const screening *self, const fauna_clip *clip, size_t key, posture held) {
    static const char *const LOOPS[] = {[STANDING] = "Idle", [LYING] = "Lie", [ALOFT] = "Fly", [DEAD] = NULL};
    fauna_clip *loop = fauna_animal_clip(self->who.animal, LOOPS[held], NULL);
    if (!loop)
        return 0;
    const fauna_rig *rig = self->actor->body.rig;
    fauna_pose own, joined;
    fauna_bone worst;
    key_pose(clip, key, &own);
    key_pose(loop, 0, &joined);
    float gap = poses_apart(rig, &own, &joined, &worst) / rig_bounds(rig).radius;
    int faults = gap < 0.2f ? 0
                            : fault(&self->who, "%s %s with %s %.0f%% of its radius from where %s has it",
                                    clip->name, key ? "ends" : "begins", rig->bones[worst.id].name,
                                    (double)(100 * gap), loop->name);
    fauna_clip_free(loop);
    return faults;
}

static int inspect_ends(const screening *self, const fauna_clip *clip, const move *played) {
    size_t last = clip->key_count - 1;
    if (!clip->loops)
        return inspect_join(self, clip, 0, played->from) + inspect_join(self, clip, last, played->to);
    /* The last key is a copy of the first, so a loop that had not settled would show just before it. */
    const fauna_rig *rig = self->actor->body.rig;
    fauna_pose before, after;
    fauna_bone worst;
    float longest = 0, step = 0;
    for (size_t key = 0; key < last; key++) {
        longest = maxf(longest, step);
        key_pose(clip, key, &before);
        key_pose(clip, key + 1, &after);
        step = poses_apart(rig, &before, &after, &worst);
    }
    key_pose(clip, 0, &before);
    if (step < 1.3f * longest && poses_apart(rig, &before, &after, &worst) == 0)
        return 0;
    return fault(&self->who, "%s does not close its loop", clip->name);
}

int inspect_motion(fauna_species id, fauna_animal_options options) {
    options.quality = FAUNA_CROWD;
    screening self = {grow(id, options, true)};
    box bounds = box_around(self.who.mesh->positions, self.who.mesh->vertex_count);
    self.actor = actor_of(self.who.animal, NULL);
    self.height = bounds.high.y - bounds.low.y;
    self.probes = choose_probes(self.who.mesh, self.height);
    self.now = zeroed(self.probes->vertex_count, sizeof(v3));
    self.before = zeroed(self.probes->vertex_count, sizeof(v3));
    int faults = 0;
    for (size_t i = 0; i < self.actor->act.move_count; i++) {
        const move *played = self.actor->act.moves[i];
        fauna_clip *clip =
            fauna_animal_clip(self.who.animal, played->rooted ? played->rooted : played->name, NULL);
        require(clip);
        faults += inspect_frames(&self, clip, clip->gait && clip->footstep_count) +
                  inspect_ends(&self, clip, played);
        if (played->to == DEAD || (played->loops && played->from == LYING))
            faults += inspect_repose(&self, clip);
        fauna_clip_free(clip);
    }
    free(self.now);
    free(self.before);
    fauna_mesh_free(self.probes);
    fauna_actor_free(self.actor);
    release(&self.who);
    return faults;
}
