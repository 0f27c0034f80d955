/* The ways in which a glTF may store a mesh, a tree and its keys, and the ways in which it may be broken. */
#include "asset/import/accessor.h"
#include "asset/looks.h"
#include "io/file.h"
#include "rig/pose.h"
#include "support/doll.h"
#include "support/hearing.h"
#include "support/testing.h"

#define require_at(point, x, y, z) require_near(v3_distance(point, V3(x, y, z)), 0, 2e-4)

static gltf plain_doll(void) {
    doll own;
    doll_make(&own, 2, false);
    gltf file = doll_document(&own);
    fauna_mesh_free(own.mesh);
    return file;
}

static model *reload(gltf *file, const model_axes *axes) {
    save_document(file, "doll.glb");
    return model_of("doll.glb", axes);
}

/* Four corners of normalised shorts, 8 bytes apart, and then one more for a sparse accessor to lay in. */
static const int16_t CORNERS[] = {0, 0,  0, -1, 32767, 0,  0,     -1,    0,      32767,
                                  0, -1, 0, 0,  0,     -1, 32767, 32767, -32768, 3};

static void write_square(const char *uri, int mode) {
    json_t *root = json_of(
        "{'asset':{'version':'2.0'},'nodes':[{'mesh':0.0,'matrix':[0,2,0,0,-2,0,0,0,0,0,2,0,5,0,0,1]}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'buffers':[{'byteLength':40}],"
        "'bufferViews':[{'buffer':0,'byteLength':32,'byteStride':8},{'buffer':0,'byteOffset':32,'byteLength':"
        "8}],"
        "'accessors':[{'bufferView':0,'componentType':5122,'normalized':true,'count':4,'type':'VEC3','sparse'"
        ":"
        "{'count':1,'indices':{'bufferView':1,'byteOffset':6,'componentType':5123},'values':{'bufferView':1}}"
        "}]}");
    json_object_set_new(json_at(root, "buffers.0"), "uri", json_string(uri));
    json_object_set_new(json_at(root, "meshes.0.primitives.0"), "mode", json_integer(mode));
    require(folder_make("in/bin", NULL) && json_dump_file(root, "in/square.gltf", 0) == 0);
    write_bytes("in/bin/my data.bin", CORNERS, sizeof CORNERS);
    json_decref(root);
}

TEST(strides_sparse_and_normalised_numbers_matrices_strips_and_fans) {
    static const char *const URIS[] = {
        "bin/my%20data.bin", "bin\\my data.bin",
        "data:application/octet-stream;base64,AAAAAAAA////fwAAAAD//wAA/38AAP//AAAAAAAA////f/9/AIADAA=="};
    static const uint32_t TRIANGLES[3][6] = {{0, 1, 2}, {0, 1, 2, 1, 3, 2}, {0, 1, 2, 0, 2, 3}};
    for (size_t i = 0; i < COUNT_OF(URIS); i++) {
        write_square(URIS[i], 4 + (int)i);
        model *own = model_of("in/square.gltf", &GLTF_AXES);
        require_at(own->mesh->positions[1], 5, 2, 0);
        require_at(own->mesh->positions[2], 3, 0, 0);
        require_at(own->mesh->positions[3], 3, 2, -2);
        require(own->mesh->triangle_count == (i ? 2 : 1));
        require(memcmp(own->mesh->indices, TRIANGLES[i], own->mesh->triangle_count * 12) == 0);
        require(own->mesh->normals[i == 1 ? 0 : 1].z > 0.999f);
        model_free(own);
    }
}

TEST(a_uri_stays_in_the_models_folder) {
    static const char *const OUTSIDE[] = {"../in/bin/my data.bin", "bin/%2e%2e/%2e%2e/x.bin", "/x.bin",
                                          "C:\\x.bin"};
    for (size_t i = 0; i < COUNT_OF(OUTSIDE); i++) {
        write_square(OUTSIDE[i], 4);
        require_refusal(model_load("in/square.gltf", NULL, &error), FAUNA_BAD_INPUT,
                        "outside the model's folder");
    }
    write_square("absent.bin", 4);
    require_refusal(model_load("in/square.gltf", NULL, &error), FAUNA_SYSTEM_ERROR,
                    "buffers[0]: in/absent.bin");
    write_square("data:;base64,AAAA", 4);
    require_refusal(model_load("in/square.gltf", NULL, &error), FAUNA_BAD_INPUT, "it has 3 of its 40 bytes");
}

TEST(a_copy_takes_the_files_beside_it) {
    char name[PATH_SIZE];
    write_square("bin/my%20data.bin", 5);
    model *own = model_of("in/square.gltf", NULL);
    remove("copy/bin/my data.bin");
    require(folder_make("copy", NULL) && model_copy(own, "copy", "tile", name, NULL));
    require(strcmp(name, "tile.gltf") == 0);
    model_free(own);
    model_free(model_of("copy/tile.gltf", NULL));
}

TEST(a_fault_is_named_with_its_place) {
    static const struct {
        const char *object, *key, *value, *words;
    } FAULTS[] = {
        {"nodes.0", "mesh", "7", "nodes[0].mesh: index 7 is out of range, since \"meshes\" has 1"},
        {"nodes.0", "skin", "-1", "nodes[0].skin: it must be a whole number"},
        {"nodes.4", "children", "[1]", "the node tree has a loop: nodes["},
        {"nodes.4", "children", "[3]", "nodes[3] ('Chest') is a child of both nodes[2] and nodes[4]"},
        {"nodes.4", "children", "{}", "nodes[4].children: it must be a list"},
        {"nodes.4", "rotation", "[0,0,0,0]", "nodes[4].rotation is not a quaternion"},
        {"nodes.4", "scale", "[1,1e39,1]", "nodes[4].scale: it must be a list of 3 finite numbers"},
        {"skins.0", "joints", "[1,2]", "meshes[0].primitives[0]: vertex 5: joint 2 is out of range"},
        {"accessors.0", "count", "9999", "accessors["},
        {"accessors.1", "count", "3", "NORMAL: accessors[1] has 3 elements"},
        {"accessors.0", "componentType", "5124", "accessors[0]: glTF has no type"},
        {"accessors.0", "sparse", "{'count':1}", "accessors[0]: \"sparse\" needs"},
        {"bufferViews.0", "byteOffset", "99999", "bufferViews[0] ends at byte"},
        {"bufferViews.0", "byteStride", "4", "bufferViews[0] has a stride of 4"},
        {"meshes.0.primitives.0", "indices", "0", "accessors[0] has"},
        {"meshes.0.primitives.0", "material", "4", "meshes[0].primitives[0].material: index 4"},
        {"asset", "version", "'1.0'", "it is glTF 1.0"},
        {"", "extensionsRequired", "['KHR_draco_mesh_compression']",
         "Draco (KHR_draco_mesh_compression); unpack"},
        {"", "extensionsRequired", "['EXT_meshopt_compression']", "compressed with meshopt"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        gltf file = plain_doll();
        gltf_set(&file, json_at(file.root, FAULTS[i].object), FAULTS[i].key, json_of(FAULTS[i].value));
        save_document(&file, "bad.glb");
        require_refusal(model_load("bad.glb", NULL, &error), FAUNA_BAD_INPUT, FAULTS[i].words);
    }
}

static void *bytes_of(gltf *file, const char *accessor_path) {
    json_t *accessor = json_array_get(json_at(file->root, "accessors"),
                                      (size_t)json_integer_value(json_at(file->root, accessor_path)));
    json_t *view = json_array_get(json_at(file->root, "bufferViews"), index_at(accessor, "bufferView"));
    return &file->binary.bytes[index_at(view, "byteOffset")];
}

TEST(so_is_a_fault_in_the_data) {
    gltf file = plain_doll();
    ((float *)bytes_of(&file, "meshes.0.primitives.0.attributes.POSITION"))[7] = NAN;
    save_document(&file, "bad.glb");
    require_refusal(model_load("bad.glb", NULL, &error), FAUNA_BAD_INPUT,
                    "bad.glb: meshes[0].primitives[0]: POSITION: accessors[0]: element 2 is NaN");
    file = plain_doll();
    ((uint16_t *)bytes_of(&file, "meshes.0.primitives.0.indices"))[4] = 999;
    save_document(&file, "bad.glb");
    require_refusal(model_load("bad.glb", NULL, &error), FAUNA_BAD_INPUT,
                    "element 4: index 999 is out of range");
    file = plain_doll();
    add_channel(&file, "Head", "translation", "LINEAR", (float[]){0, 1}, 2, (float[]){0, 0, 0, 0, NAN, 0}, 6);
    model *own = reload(&file, NULL);
    require_refusal(model_check(own, &error), FAUNA_BAD_INPUT,
                    "animations[0] ('Clip1'): samplers[0], the translation of 'Head'");
    model_free(own);
}

TEST(other_formats_and_limits_are_refused_by_name) {
    write_text("thing.glb", "Kaydara FBX Binary  ");
    require_refusal(model_load("thing.glb", NULL, &error), FAUNA_BAD_INPUT, "assimp export");
    write_text("thing.glb", "version https://git-lfs.github.com/spec/v1");
    require_refusal(model_load("thing.glb", NULL, &error), FAUNA_BAD_INPUT, "git lfs pull");
    gltf file = plain_doll();
    json_object_del(json_at(file.root, "skins.0"), "inverseBindMatrices");
    for (size_t i = 0; i < FAUNA_MAX_BONES; i++)
        gltf_append(&file, json_at(file.root, "skins.0"), "joints",
                    json_integer((json_int_t)gltf_add_top_node(&file, json_object())));
    save_document(&file, "bad.glb");
    require_refusal(model_load("bad.glb", NULL, &error), FAUNA_TOO_LARGE, "the limit is 256");
}

/* Under the sanitizers, this also shows that nothing is read out of bounds. */
TEST(a_cut_file_is_refused_and_a_damaged_one_is_refused_or_finite) {
    gltf file = plain_doll();
    add_channel(&file, "Head", "rotation", "LINEAR", (float[]){0, 1}, 2, (float[]){0, 0, 0, 1, 0, 1, 0, 0},
                8);
    save_document(&file, "whole.glb");
    size_t size, refused = 0;
    char *bytes = read_bytes("whole.glb", &size);
    for (size_t kept = 4; kept < size; kept += kept < 32 ? 1 : 499) {
        write_bytes("bad.glb", bytes, kept);
        require_refusal(model_load("bad.glb", NULL, &error), FAUNA_BAD_INPUT, "cut off");
    }
    for (size_t at = 0; at < size; at++) {
        char was = bytes[at];
        if (at % 29 && !(was >= '0' && was <= '9' && at % 3 == 0))
            continue;
        bytes[at] = (char)(at % 29 ? '0' + at % 10 : 0x7f);
        write_bytes("bad.glb", bytes, size);
        bytes[at] = was;
        fauna_error error = {0};
        model *own = model_load("bad.glb", NULL, &error);
        bool sound = own && model_check(own, &error);
        require(sound ? v3_finite(v3_sub(own->bounds.high, own->bounds.low))
                      : strstr(error.message, "bad.glb: ") != NULL);
        refused += !sound;
        model_free(own);
    }
    require(refused > 100);
    free(bytes);
}

static v3 joint_at(const model *own, const fauna_clip *clip, const char *name, double seconds) {
    fauna_pose pose;
    fauna_bone bone = fauna_rig_find(&own->rig, name);
    fauna_clip_pose(clip, seconds, &pose);
    return transform_apply(pose_move(&own->rig, &pose, bone), rig_head(&own->rig, bone));
}

TEST(step_cubic_and_flipped_keys_play_from_the_first_key) {
    gltf file = plain_doll();
    const float times[] = {2, 2.5f, 3}, half = sqrtf(0.5f);
    add_channel(&file, "Foot1_L", "translation", "STEP", times, 3, (float[]){0, 0, 0, 0, -1, 0, 0, -2, 0}, 9);
    add_channel(&file, "Foot1_R", "translation", "CUBICSPLINE", times, 2,
                (float[]){9, 9, 9, 0, 0, 0, 8, 0, 0, 0, 0, 8, 0, 1, 0, 9, 9, 9}, 18);
    add_channel(&file, "Tail", "rotation", "LINEAR", (float[]){2, 3}, 2,
                (float[]){0, 0, 0, 1, 0, -half, 0, -half}, 8);
    model *own = reload(&file, &GLTF_AXES);
    fauna_clip *clip = clip_in(own, 0);
    require(clip->seconds == 1 && clip->key_count == 21 && !clip->loops);
    require_at(joint_at(own, clip, "Foot1_L", 0.45), 0.25f, 0.55f, -0.1f);
    require_at(joint_at(own, clip, "Foot1_L", 0.5), 0.25f, -0.45f, -0.1f);
    /* Halfway, a Hermite curve has half the change, and an eighth of each tangent times the span. */
    require_at(joint_at(own, clip, "Foot1_R", 0.25), -0.25f + 0.5f, 0.55f + 0.5f, -0.1f - 0.5f);
    require_at(joint_at(own, clip, "TailTip", 0.25), -0.5f * sinf(PI / 8), 0.05f,
               -0.7f - 0.5f * cosf(PI / 8));
    fauna_clip_free(clip);
    model_free(own);
}

TEST(what_moves_above_the_joints_moves_them_and_scale_keys_are_warned_of) {
    gltf file = plain_doll();
    gltf_append(&file, file.root, "nodes", json_of("{'name':'Armature','children':[1]}"));
    add_channel(&file, "Armature", "translation", "LINEAR", (float[]){0, 1}, 2, (float[]){0, 0, 0, 0, 0, 3},
                6);
    add_channel(&file, "Tail", "scale", "LINEAR", (float[]){0, 1}, 2, (float[]){1, 1, 1, 2, 2, 2}, 6);
    gltf_set(&file, json_at(file.root, "animations.0"), "name", json_string("Armature|Walk-loop"));
    model *own = reload(&file, &GLTF_AXES);
    require(model_find_clip(own, "walk", NULL) == 0);
    require_refusal(model_find_clip(own, "Run", &error) >= 0, FAUNA_BAD_INPUT,
                    "Choose from: Armature|Walk-loop");
    fauna_clip *clip = model_clip(own, 0, listen_afresh(), NULL);
    require(clip);
    require_heard(1, "changes the size of bones");
    require_at(clip->keys[(clip->key_count - 1) * clip->bone_count].translation, 0, 0, 3);
    require_at(joint_at(own, clip, "TailTip", 1), 0, -0.9f, 1.3f);
    fauna_clip_free(clip);
    model_free(own);
}

TEST(units_and_axes_are_guessed) {
    static const struct {
        const char *above;
        model_axes axes;
    } FILES[] = {
        {"{}", {1, PLUS_Y, PLUS_Z}},
        {"{'scale':[100,100,100],'rotation':[0.70710678,0,0,0.70710678]}", {0.01f, PLUS_Z, MINUS_Y}},
        {"{'rotation':[0,1,0,0]}", {1, PLUS_Y, MINUS_Z}},
        {"{'rotation':[0,0.70710678,0,0.70710678]}", {1, PLUS_Y, PLUS_X}},
        {"{'rotation':[0,-0.70710678,0,0.70710678],'translation':[0,-0.5,0]}", {1, PLUS_Y, MINUS_X}},
        {"{'translation':[3,0.4,0]}", {1, PLUS_Y, PLUS_Z}},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        gltf file = plain_doll();
        json_t *above = json_of(FILES[i].above);
        gltf_set(&file, above, "children", json_of("[1]"));
        gltf_append(&file, file.root, "nodes", above);
        model *own = reload(&file, NULL);
        require(own->axes.scale == FILES[i].axes.scale && own->axes.up == FILES[i].axes.up);
        require(own->axes.forward == FILES[i].axes.forward);
        require_at(rig_head(&own->rig, fauna_rig_find(&own->rig, "Foot1_L")), 0.25f, 0.06f, -0.2f);
        model_free(own);
    }
}

TEST(materials_give_their_pictures_and_one_that_is_damaged_is_left_out) {
    gltf file = plain_doll();
    buffer picture = {0};
    image_encode_png(&(image){2, 1, (uint8_t[]){255, 0, 0, 0, 0, 255}}, &picture);
    for (size_t cut = 0; cut <= 30; cut += 30)
        gltf_append(&file, file.root, "images",
                    json_pack("{s:I}", "bufferView",
                              (json_int_t)gltf_add_view(&file, picture.bytes, picture.size - cut, 0)));
    gltf_set(&file, file.root, "textures", json_of("[{'source':0},{'source':1}]"));
    gltf_set(
        &file, file.root, "materials",
        json_of("[{'alphaMode':'MASK','doubleSided':true,'normalTexture':{'index':1},'pbrMetallicRoughness':"
                "{'baseColorFactor':[1,0.5,1,1],'baseColorTexture':{'index':0}}}]"));
    model *own = reload(&file, NULL);
    looks dress;
    require(model_looks(own, &dress, (warnings){0}, NULL) && dress.patch_count == 1);
    const look_patch *patch = dress.patches;
    require(memcmp(patch->maps[LOOK_COLOR].picture->pixels, (uint8_t[]){255, 0, 0, 255, 0, 0, 255, 255}, 8) ==
            0);
    require(!patch->maps[LOOK_NORMAL].picture && patch->cutoff == 0.5f && patch->double_sided &&
            patch->color[1] == 0.5f);
    looks_free(&dress);
    buffer_free(&picture);
    model_free(own);
}

RUN_TESTS(CASE(strides_sparse_and_normalised_numbers_matrices_strips_and_fans),
          CASE(a_uri_stays_in_the_models_folder), CASE(a_copy_takes_the_files_beside_it),
          CASE(a_fault_is_named_with_its_place), CASE(so_is_a_fault_in_the_data),
          CASE(other_formats_and_limits_are_refused_by_name),
          CASE(a_cut_file_is_refused_and_a_damaged_one_is_refused_or_finite),
          CASE(step_cubic_and_flipped_keys_play_from_the_first_key),
          CASE(what_moves_above_the_joints_moves_them_and_scale_keys_are_warned_of),
          CASE(units_and_axes_are_guessed),
          CASE(materials_give_their_pictures_and_one_that_is_damaged_is_left_out))
