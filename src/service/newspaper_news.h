/* What the next issue of the Galaxy TIMES has to tell. */
#pragma once

#include "galaxy/format/times.h"
#include "galaxy/service/host.h"

News *news_gather(Host *host);

void news_free(News *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(News, news_free)
