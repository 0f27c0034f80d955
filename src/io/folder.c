#include "io/folder.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_listed(const char *name, const char *const *endings) {
    bool matches = !endings;
    for (; endings && *endings; endings++)
        matches = matches || same_name(path_ending(name), *endings);
    return matches && name[0] != '.';
}

static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

json_t *folder_list(const char *folder, const char *const *endings, fauna_error *error) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0 && errno != ENOENT) {
        error_set(error, FAUNA_SYSTEM_ERROR, "%s: cannot list it: %s", folder, strerror(errno));
        return NULL;
    }
    json_t *names = json_array();
    bool is_whole = names != NULL;
    for (int i = 0; i < count; i++) {
        if (is_whole && is_listed(entries[i]->d_name, endings))
            is_whole = json_array_append_new(names, json_string_nocheck(entries[i]->d_name)) == 0;
        free(entries[i]);
    }
    free((void *)entries);
    if (is_whole)
        return names;
    json_decref(names);
    error_set(error, FAUNA_OUT_OF_MEMORY, "%s: out of memory while listing it", folder);
    return NULL;
}

bool folder_find(const char *folder, const char *name, char path[PATH_MAX]) {
    if (access(path_join(path, folder, name), F_OK) == 0)
        return true;
    DIR *listing = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));)
        if ((found = same_name(entry->d_name, name)))
            path_join(path, folder, entry->d_name);
    if (listing)
        closedir(listing);
    return found;
}

/* FNV-1a's step. */
static uint64_t mixed_with(uint64_t hash, uint64_t part) {
    return (hash ^ part) * 0x100000001b3;
}

uint64_t file_fingerprint(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t parts[] = {status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_ctim.tv_sec,
                              (uint64_t)status.st_ctim.tv_nsec};
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = mixed_with(hash, parts[i]);
    return hash;
}

uint64_t folder_fingerprint(const char *folder, const char *const *endings) {
    DIR *listing = opendir(folder);
    uint64_t sum = listing != NULL;
    char path[PATH_MAX];
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (is_listed(entry->d_name, endings))
            sum += file_fingerprint(path_join(path, folder, entry->d_name));
    if (listing)
        closedir(listing);
    return sum;
}

bool program_folder(char folder[PATH_MAX]) {
    char program[PATH_MAX] = "";
    return readlink("/proc/self/exe", program, sizeof program - 1) > 0 && path_folder(program, folder);
}
