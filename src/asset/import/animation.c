/* From a document's animation to a fauna_clip. Each bone follows its joint's place in the world, so whatever
 * lies above or between the joints is accounted for. */
#include "asset/import/channel.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "rig/clip.h"

#include <string.h>

typedef struct node_state {
    node_parts parts;
    affine world;
    bool animated;
} node_state;

typedef struct player {
    const model *owner;
    json_t *animation;
    node_channel *channels;
    size_t channel_count;
    node_state *nodes;
    quat rest_turns[FAUNA_MAX_BONES];
    float start, end, size;
    bool scales, morphs;
} player;

static bool read_channels(player *self, fauna_error *error) {
    const model_source *source = self->owner->source;
    size_t count = json_array_size(json_object_get(self->animation, "channels"));
    if (!(self->channels = NEW_ZEROED(node_channel, count, error)) ||
        !(self->nodes = NEW_ZEROED(node_state, source->node_count, error)))
        return false;
    for (size_t c = 0; c < count; c++) {
        node_channel *channel = &self->channels[self->channel_count];
        if (!channel_read(&source->file, self->animation, c, channel, error)) {
            channel_free(channel);
            return false;
        }
        self->morphs |= channel->node == NOWHERE;
        if (channel->node == NOWHERE)
            continue;
        self->start = self->channel_count ? minf(self->start, channel->times[0]) : channel->times[0];
        self->end = maxf(self->channel_count++ ? self->end : self->start, channel->times[channel->count - 1]);
        self->nodes[channel->node] = (node_state){source->nodes[channel->node].parts, .animated = true};
    }
    for (size_t b = 0; b < self->owner->rig.count; b++)
        if (source->bone_nodes[b] != NOWHERE)
            self->rest_turns[b] = affine_rotation(&source->nodes[source->bone_nodes[b]].world);
    return true;
}

/* Whether every key falls on one of so many even steps. */
static bool keys_fit(const player *self, float steps) {
    float rate = steps / (self->end - self->start);
    for (size_t c = 0; c < self->channel_count; c++)
        for (size_t key = 0; key < self->channels[c].count; key++) {
            float at = (self->channels[c].times[key] - self->start) * rate;
            if (fabsf(at - roundf(at)) > 0.02f)
                return false;
        }
    return true;
}

/* The fewest even steps that meet every key, and that are close enough to show what lies between sparse ones.
 * Keys that keep to no beat are sampled at a rate of their own. */
static float count_steps(const player *self) {
    enum { LEAST_RATE = 20, LOOSE_RATE = 60 };
    float seconds = self->end - self->start, gap = seconds, most = 1;
    for (size_t c = 0; c < self->channel_count; c++) {
        const node_channel *channel = &self->channels[c];
        most = maxf(most, (float)channel->count - 1);
        for (size_t key = 1; key < channel->count; key++)
            gap = minf(gap, maxf(channel->times[key] - channel->times[key - 1], 1e-4f));
    }
    float fewest = keys_fit(self, most) ? most : roundf(seconds / gap);
    for (int times = 1; times <= LOOSE_RATE; times++) {
        float steps = fewest * (float)times;
        if (steps > maxf(seconds * FAUNA_MAX_KEY_RATE + 1, most))
            break;
        if (steps >= seconds * LEAST_RATE - 0.01f && keys_fit(self, steps))
            return steps;
    }
    return maxf(ceilf(seconds * LOOSE_RATE), most);
}

static void place_nodes(player *self, float time) {
    const model_source *source = self->owner->source;
    for (size_t c = 0; c < self->channel_count; c++)
        channel_apply(&self->channels[c], time, &self->nodes[self->channels[c].node].parts);
    for (size_t i = 0; i < source->node_count; i++) {
        const source_node *rest = &source->nodes[source->order[i]];
        node_state *node = &self->nodes[source->order[i]];
        if (rest->bone.id < 0 && !rest->above_bones)
            continue;
        affine local = node->animated
                           ? affine_from_parts(node->parts.shift, node->parts.rotation, node->parts.scale)
                           : rest->local;
        node->world =
            affine_mul(rest->parent == NOWHERE ? &source->space : &self->nodes[rest->parent].world, &local);
    }
}

/* Rounding must not make a still bone look as if it moved. */
static fauna_transform without_noise(fauna_transform own, float size) {
    own.rotation = quat_unit(own.rotation);
    if (v3_length(V3(own.rotation.x, own.rotation.y, own.rotation.z)) < 1e-6f)
        own.rotation = NO_ROTATION;
    if (v3_length(own.translation) < 2e-6f * size)
        own.translation = ORIGIN;
    return own;
}

static bool pose_at(player *self, float time, fauna_pose *pose, fauna_error *error) {
    const model_source *source = self->owner->source;
    const fauna_rig *rig = &self->owner->rig;
    fauna_transform moves[FAUNA_MAX_BONES] = {NO_TRANSFORM};
    place_nodes(self, time);
    pose->bones[0] = NO_TRANSFORM;
    for (size_t b = source->bone_nodes[0] == NOWHERE; b < rig->count; b++) {
        const affine *rest = &source->nodes[source->bone_nodes[b]].world;
        const affine *now = &self->nodes[source->bone_nodes[b]].world;
        v3 scale = affine_scale(now), rest_scale = affine_scale(rest), head = rig->bones[b].head;
        if (!(v3_length(now->shift) + v3_length(scale) < FARTHEST_POINT))
            return FAIL(error, FAUNA_TOO_LARGE, "at %g s, '%s' is moved or scaled past the limit of %g",
                        (double)time, rig->bones[b].name, (double)FARTHEST_POINT);
        self->scales |= v3_distance(scale, rest_scale) > 0.02f * v3_length(rest_scale);
        quat turn = quat_mul(affine_rotation(now), quat_inverse(self->rest_turns[b]));
        moves[b] = turned_to(turn, rest->shift, now->shift);
        fauna_transform own =
            b ? transform_mul(transform_inverse(moves[rig->bones[b].parent.id]), moves[b]) : moves[b];
        own.translation = v3_sub(transform_apply(own, head), head);
        pose->bones[b] = without_noise(own, self->size + v3_length(now->shift));
    }
    return true;
}

static bool ends_as_it_starts(const fauna_clip *clip, float size) {
    const fauna_transform *first = clip->keys, *last = &clip->keys[(clip->key_count - 1) * clip->bone_count];
    for (size_t b = 1; b < clip->bone_count; b++)
        if (fabsf(quat_dot(first[b].rotation, last[b].rotation)) < 0.9999f ||
            v3_distance(first[b].translation, last[b].translation) > 0.002f * size)
            return false;
    return true;
}

static float extra_number(const json_t *extras, const char *key) {
    return (float)fmax(fmin(json_number_value(json_object_get(extras, key)), 1e6), -1e6);
}

static void read_extras(const player *self, fauna_clip *clip) {
    json_t *extras = json_object_get(self->animation, "extras"), *loop = json_object_get(extras, "loop"),
           *step;
    clip->loops = json_is_boolean(loop) ? json_is_true(loop) : ends_as_it_starts(clip, self->size);
    clip->speed = extra_number(extras, "speed");
    clip->turn_rate = extra_number(extras, "turn_rate");
    clip->hit = extra_number(extras, "hit");
    clip->footstep_count = 0;
    size_t i;
    json_array_foreach(json_object_get(extras, "footsteps"), i, step) {
        fauna_bone foot = fauna_rig_find(&self->owner->rig, text_or(step, "foot", ""));
        if (foot.id >= 0)
            clip->footsteps[clip->footstep_count++] = (fauna_footstep){foot, extra_number(step, "time")};
    }
}

static fauna_clip *play(player *self, const char *name, fauna_error *error) {
    float seconds = self->end - self->start, steps = seconds > 1e-4f ? count_steps(self) : 1;
    if (!(steps < MOST_CLIP_KEYS)) {
        error_set(error, FAUNA_TOO_LARGE, "its %g s need %g keys, and the limit is %d; split it",
                  (double)seconds, (double)steps + 1, MOST_CLIP_KEYS);
        return NULL;
    }
    json_t *extras = json_object_get(self->animation, "extras");
    fauna_clip *clip =
        clip_create_gait(name, text_or(extras, "gait", NULL), self->owner->rig.count, (size_t)steps + 1,
                         json_array_size(json_object_get(extras, "footsteps")), error);
    if (!clip)
        return NULL;
    clip->seconds = seconds > 1e-4f ? seconds : 1.0f / 24;
    for (size_t key = 0; key < clip->key_count; key++) {
        fauna_pose pose;
        if (!pose_at(self, lerp(self->start, self->end, (float)key / steps), &pose, error)) {
            fauna_clip_free(clip);
            return NULL;
        }
        clip_set_key(clip, key, &pose);
    }
    read_extras(self, clip);
    return clip;
}

static void warn(const player *self, const char *name, const char *what, warnings listener) {
    warn_of(listener, "%.300s: '%.100s' %s, which a clip cannot hold",
            input_name(self->owner->source->file.path), name, what);
}

fauna_clip *model_clip(const model *self, size_t index, warnings listener, fauna_error *error) {
    const char *name = model_clip_name(self, index);
    player playing = {self, document_item(&self->source->file, "animations", index),
                      .size = v3_distance(self->bounds.low, self->bounds.high)};
    fauna_clip *clip = read_channels(&playing, error) ? play(&playing, name, error) : NULL;
    if (!clip)
        error_locate(error, "%s: animations[%zu] ('%.80s')", input_name(self->source->file.path), index,
                     name);
    if (clip && playing.scales)
        warn(&playing, name, "changes the size of bones", listener);
    if (clip && playing.morphs)
        warn(&playing, name, "animates morph targets or materials", listener);
    for (size_t c = 0; c < playing.channel_count; c++)
        channel_free(&playing.channels[c]);
    free(playing.channels);
    free(playing.nodes);
    return clip;
}
