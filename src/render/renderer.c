#include "render/renderer.h"

#include "base/memory.h"
#include "base/text.h"
#include "render/program.h"
#include "render/scene_blocks.h"
#include "render/shaders.h"
#include "render/target.h"

enum { SCENE_BLOCK, BONE_BLOCK };
enum { KEY_MAP, UNDERSIDE_MAP, FIRST_MODEL_MAP };           /* texture units */
enum { SHOW_BONES = CHANNEL_COUNT, SHOW_WIRES, SHOW_VEIL }; /* the further channels of inspect.frag */

const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {"lit",       "clay",      "color",   "normals",
                                                  "occlusion", "roughness", "weights", "uvs"};

typedef enum pass { DEPTH_PASS, LIGHT_PASS, INSPECT_PASS, FLOOR_PASS, PASS_COUNT } pass;

/* Where a surface gets its colour. */
typedef enum coating { PAINTED, TEXTURED, DRESSED, COATING_COUNT } coating;

struct renderer {
    render_style style;
    GLuint programs[PASS_COUNT][COATING_COUNT]; /* each is built when first used */
    GLuint blocks[2];
    depth_map maps[2];
    canvas picture;
};

static GLuint build(const renderer *self, pass which, coating coat, fauna_error *error) {
    char defines[64] = "";
    text_append(defines, sizeof defines, "%s%s%s", self->style.draft ? "#define DRAFT\n" : "",
                self->style.cutout ? "#define CUTOUT\n" : "",
                coat == TEXTURED  ? "#define TEXTURED\n"
                : coat == DRESSED ? "#define DRESSED\n"
                                  : "");
    const program_text texts[PASS_COUNT] = {
        [DEPTH_PASS] = {defines, SCENE_GLSL, CREATURE_VERT, "void main() {}"},
        [LIGHT_PASS] = {defines, SCENE_GLSL, CREATURE_VERT, CREATURE_FRAG, SURFACE_GLSL},
        [INSPECT_PASS] = {defines, SCENE_GLSL, CREATURE_VERT, INSPECT_FRAG, SURFACE_GLSL},
        [FLOOR_PASS] = {defines, SCENE_GLSL, FLOOR_VERT, FLOOR_FRAG}};
    GLuint program = program_build(&texts[which], error);
    if (!program)
        return 0;
    const char *const blocks[] = {[SCENE_BLOCK] = "Scene", [BONE_BLOCK] = "Bones"};
    for (GLuint binding = 0; binding < COUNT_OF(blocks); binding++) {
        GLuint index = glGetUniformBlockIndex(program, blocks[binding]);
        if (index != GL_INVALID_INDEX)
            glUniformBlockBinding(program, index, binding);
    }
    glUseProgram(program);
    const char *const samplers[] = {[KEY_MAP] = "key_map",
                                    [UNDERSIDE_MAP] = "underside_map",
                                    [FIRST_MODEL_MAP + MAP_COLOR] = "color_map",
                                    [FIRST_MODEL_MAP + MAP_NORMAL] = "normal_map",
                                    [FIRST_MODEL_MAP + MAP_FINISH] = "finish_map",
                                    [FIRST_MODEL_MAP + LOOK_OCCLUSION] = "occlusion_map"};
    for (GLint unit = 0; unit < (GLint)COUNT_OF(samplers); unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    return program;
}

/* Returns the program, or 0. */
static GLuint use_program(renderer *self, pass which, coating coat, fauna_error *error) {
    GLuint *program = &self->programs[which][coat];
    if (!*program)
        *program = build(self, which, coat, error);
    glUseProgram(*program);
    return *program;
}

renderer *renderer_create(render_style style, fauna_error *error) {
    renderer *self = NEW_ZEROED(renderer, 1, error);
    if (!self)
        return NULL;
    self->style = style;
    self->picture.multisampled = !style.draft || style.cutout;
    glGenBuffers(2, self->blocks);
    self->maps[KEY_MAP] = depth_map_create(style.draft ? 192 : 1024);
    self->maps[UNDERSIDE_MAP] = depth_map_create(style.draft ? 128 : 256);
    return self;
}

void renderer_free(renderer *self) {
    free(self);
}

static void set_block(const renderer *self, GLuint binding, const void *content, size_t size) {
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, self->blocks[binding]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, content, GL_STREAM_DRAW);
}

static void bind_texture(GLuint unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

static GLuint use_for_model(renderer *self, pass which, const gpu_mesh *shape, mat4s to_clip,
                            fauna_error *error) {
    coating coat = shape->dress ? DRESSED : shape->maps[MAP_COLOR] ? TEXTURED : PAINTED;
    GLuint program = use_program(self, which, which == DEPTH_PASS ? PAINTED : coat, error);
    if (!program)
        return 0;
    glUniform1i(glGetUniformLocation(program, "skinned"), shape->mesh->influences != NULL);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, to_clip.raw[0]);
    for (GLuint map = 0; map < MAP_COUNT; map++)
        bind_texture(FIRST_MODEL_MAP + map, shape->maps[map]);
    return program;
}

static GLuint use_for_channel(renderer *self, int shown, const gpu_mesh *shape, mat4s to_screen,
                              fauna_error *error) {
    GLuint program = use_for_model(self, shown == LIT ? LIGHT_PASS : INSPECT_PASS, shape, to_screen, error);
    if (program)
        glUniform1i(glGetUniformLocation(program, "channel"), shown);
    return program;
}

static bool draw_depth(renderer *self, const gpu_mesh *shape, GLuint map, mat4s to_clip, fauna_error *error) {
    if (!use_for_model(self, DEPTH_PASS, shape, to_clip, error))
        return false;
    depth_map_begin(&self->maps[map]);
    gpu_mesh_draw(shape, 0, shape->mesh->triangle_count);
    return true;
}

static void draw_patches(const gpu_mesh *shape, GLuint program) {
    for (size_t i = 0; i < shape->dress->patch_count; i++) {
        const look_patch *patch = &shape->dress->patches[i];
        gpu_mesh_bind_patch(shape, patch, FIRST_MODEL_MAP);
        glUniform3f(glGetUniformLocation(program, "material"), patch->roughness, patch->specular, 0);
        glUniform4fv(glGetUniformLocation(program, "base_color"), 1, patch->color);
        glUniform1f(glGetUniformLocation(program, "cutoff"), patch->cutoff);
        glUniform1f(glGetUniformLocation(program, "normal_scale"),
                    patch->maps[LOOK_NORMAL].picture ? patch->normal_scale : 0);
        if (patch->double_sided)
            glDisable(GL_CULL_FACE);
        gpu_mesh_draw(shape, patch->first_triangle, patch->triangle_count);
        glEnable(GL_CULL_FACE);
    }
}

static bool draw_surfaces(renderer *self, const gpu_mesh *shape, int shown, mat4s to_screen,
                          fauna_error *error) {
    GLuint program = use_for_channel(self, shown, shape, to_screen, error);
    if (program && shape->dress) {
        draw_patches(shape, program);
        return true;
    }
    const fauna_mesh *mesh = shape->mesh;
    for (const fauna_range *range = mesh->ranges; program && range < &mesh->ranges[mesh->range_count];
         range++) {
        const fauna_material *material = fauna_surface_material(range->surface);
        glUniform3f(glGetUniformLocation(program, "material"), material->roughness, material->specular,
                    material->sheen);
        gpu_mesh_draw(shape, range->first_triangle, range->triangle_count);
    }
    return program != 0;
}

static bool draw_floor(renderer *self, fauna_error *error) {
    if (!use_program(self, FLOOR_PASS, PAINTED, error))
        return false;
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}

static bool draw_wires(renderer *self, gpu_mesh *shape, mat4s to_screen, fauna_error *error) {
    GLuint program = use_for_channel(self, SHOW_WIRES, shape, to_screen, error);
    if (!program)
        return false;
    glUniform1f(glGetUniformLocation(program, "cutoff"), 0);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    gpu_mesh_draw_edges(shape);
    glDisable(GL_BLEND);
    return true;
}

/* Its depth goes in first, so that only its nearest side shows, and not where its parts overlap within. */
static bool draw_veil(renderer *self, const gpu_mesh *shape, mat4s to_screen, fauna_error *error) {
    if (!use_for_channel(self, SHOW_VEIL, shape, to_screen, error))
        return false;
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    gpu_mesh_draw(shape, 0, shape->mesh->triangle_count);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gpu_mesh_draw(shape, 0, shape->mesh->triangle_count);
    glDisable(GL_BLEND);
    glDepthFunc(GL_LESS);
    return true;
}

static bool draw_scene(renderer *self, const scene *shot, mat4s to_screen, fauna_error *error) {
    for (GLuint map = 0; map < COUNT_OF(self->maps); map++)
        bind_texture(map, self->maps[map].texture);
    if (shot->look.wireframe)
        glEnable(GL_POLYGON_OFFSET_FILL); /* sets the surface back from its wires */
    glPolygonOffset(1, 2);
    bool done = draw_surfaces(self, shot->subject, (int)shot->look.shown, to_screen, error);
    glDisable(GL_POLYGON_OFFSET_FILL);
    if (!done || !draw_floor(self, error) ||
        (shot->look.wireframe && !draw_wires(self, shot->subject, to_screen, error)))
        return false;
    if (shot->veil && !draw_veil(self, shot->veil, to_screen, error))
        return false;
    if (!shot->look.skeleton || !shot->bones)
        return true;
    glClear(GL_DEPTH_BUFFER_BIT);
    return draw_surfaces(self, shot->bones, SHOW_BONES, to_screen, error);
}

GLuint renderer_paint(renderer *self, const scene *shot, size_t width, size_t height, fauna_error *error) {
    scene_block layout = scene_block_of(shot, (float)width / (float)height, self->style.outline);
    bone_block bones = bone_block_of(shot);
    set_block(self, SCENE_BLOCK, &layout, sizeof layout);
    set_block(self, BONE_BLOCK, &bones, sizeof bones);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    bool done = draw_depth(self, shot->subject, KEY_MAP, layout.to_key, error) &&
                draw_depth(self, shot->subject, UNDERSIDE_MAP, layout.to_underside, error) &&
                canvas_begin(&self->picture, width, height, error);
    if (done && self->style.cutout)
        canvas_confine(&self->picture, covered_part(shot, &layout));
    done = done && draw_scene(self, shot, layout.to_screen, error) && canvas_finish(&self->picture, error);
    glDisable(GL_SCISSOR_TEST);
    return done ? self->picture.texture : 0;
}

bool renderer_draw(renderer *self, const scene *shot, image *into, fauna_error *error) {
    return renderer_paint(self, shot, into->width, into->height, error) &&
           canvas_read(&self->picture, into, error);
}
