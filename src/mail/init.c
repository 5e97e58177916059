#include "galaxy/mail/mail.h"

#include <gmime/gmime.h>

void mail_init(void)
{
    static gsize started;

    if (g_once_init_enter(&started)) {
        g_mime_init();
        g_once_init_leave(&started, 1);
    }
}
