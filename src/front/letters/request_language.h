/* The language that a request asks for, and a request that is typed in another alphabet. */
#pragma once

#include "galaxy/mail/letter.h"
#include "galaxy/service/host.h"
#include "request.h"

/* Tells the host which language the request asks for, and which its game has. The word that names a
 * language is taken off its first line. */
void request_take_language(Host *host, Request *request);

/* Why a line that looks like a request is none, if the cause is its alphabet; else NULL. */
Message *request_explain_letters(const Letter *letter);
