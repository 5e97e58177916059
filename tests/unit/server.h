/* A server in a temporary folder, for the tests of services and fronts. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/service/setup.h"

#include <ftw.h>
#include <stdio.h>

static inline Host *server_open(void)
{
    g_autofree char *folder = g_dir_make_tmp("galaxy-test-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "galaxy.conf", NULL);
    g_autoptr(Config) config = setup_write(
        &(Setup){.address = "galaxy@example.org", .gm_address = "gm@example.org"}, path, NULL);

    g_assert_nonnull(config);
    return host_open(path, NULL);
}

static inline int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                               G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

static inline void server_remove(Host *host)
{
    g_autofree char *folder = g_path_get_dirname(host->config->path);

    host_close(host);
    g_assert_cmpint(nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS), ==, 0);
}
