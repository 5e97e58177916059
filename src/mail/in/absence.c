/* Absence notices and bounces that lack a robot's header fields. What is dropped gets no answer, so
 * nothing counts here that a player who is going away might write above an order. */
#include "in.h"

#define AUTOMATIC "(?:a[uü]tom\\w*|otomatik|auto|авто\\w*|αυτόματη|自[动動]|자동)"
#define ANSWER                                                                                                                        \
    "(?:repl[yi]|respon|answer|antw|svar|vastaus|r[eé]ponse|respuesta|resposta|risposta|odpo[vw]|"                                   \
    "odgovor|válasz|yanıt|cevap|r[aă]spuns|ответ|відповід|отговор|απάντηση|回[复覆]|答复|返信|" \
    "応答|회신|응답)\\w*"
#define AUTOMATIC_ANSWER "(?:" AUTOMATIC "[ _-]?" ANSWER "|" ANSWER " " AUTOMATIC ")"

/* What a program puts before the subject that it answers. */
#define LABEL(words) "^\\W*(?:" words ") ?(?:[:：*\\])]|re:|$)"

#define NOTICE                                                                                     \
    AUTOMATIC_ANSWER "|(?:out of (?:the )?office|vacation|away|absence)[ -](?:" AUTOMATIC_ANSWER   \
                     "|reply)"

static const char ROBOT_SUBJECT[] =
    LABEL(NOTICE "|auto|abwesenheitsnotiz") "|^(?:" NOTICE ") [-–—] |[[(](?:" NOTICE ")[])]$";

/* Mail programs' own words for it, which a person might choose too. */
static const char ABSENT_SUBJECT[] =
    LABEL("out[ -]of[ -](?:the[ -])?office|abwesend|nicht im büro|absen(?:te?|ce) du bureau|"
          "fuera de la oficina|fora do escritório|fuori (?:sede|ufficio)|afwezig\\w*|niet aanwezig|"
          "frånvar\\w*|fravær\\w*|ikke til ?stede|poza biurem|mimo kancelář|házon kívül|"
          "нет на (?:рабочем )?месте|вне офиса");

static const char ROBOT_NAME[] = "^(?:post[._-]?master|mail(?:er)?[._-]?daemon)@";
static const char UNREAD_NAME[] =
    "^(?:no[._-]?reply|do[._-]?not[._-]?reply|auto[._-]?(?:reply|responder)|bounces?)[@+]";

const char *absence_cause(const char *subject, const char *sender)
{
    if (pattern_matches(ROBOT_NAME, sender))
        return "its sender is a robot";
    return pattern_matches(ROBOT_SUBJECT, subject) ? "it is an automatic reply" : NULL;
}

gboolean absence_in_subject(const char *subject)
{
    return pattern_matches(ABSENT_SUBJECT, subject);
}

/* A robot begins with its notice, and has no request but in what it answers. */
static gboolean has_own_request(const Letter *letter)
{
    for (guint i = 0; i < letter->texts->len; i++) {
        const char *text = letter->texts->pdata[i];

        if (text[strspn(text, " \n")] == '#' && may_hold_request(text))
            return TRUE;
    }
    return FALSE;
}

const char *absence_likely_cause(const Letter *letter)
{
    const char *cause = absence_in_subject(letter->subject) ? "it is an absence notice" : NULL;

    if (!cause && pattern_matches(UNREAD_NAME, letter->sender))
        cause = "its sender is a robot";
    return cause && !has_own_request(letter) ? cause : NULL;
}
