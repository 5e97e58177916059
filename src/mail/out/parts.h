/* The body of a letter: its text and its files. */
#pragma once

#include "galaxy/mail/compose.h"

#include <gmime/gmime.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

/* The parts may point into the draft's texts, and must not outlive them. */
GMimeObject *parts_build(const Draft *draft, GError **error);
