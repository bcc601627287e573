#include "visitor.h"

#define RELEASE "\033[100;1:3u"

void visitor_sign_in(session *s, const char *name)
{
    session_expect(s, "What is your name?");
    session_type(s, name);
    session_type(s, "\r");
    session_expect(s, "Settings");
}

void visitor_open_picker(session *s)
{
    session_type(s, "\r");
    session_expect(s, "b leaderboard");
}

void visitor_finish_level(session *s)
{
    session_type(s, "\r");
    session_expect(s, "r retry");
    session_type(s, "\033[100u" RELEASE "\033[100u"); /* one release shows that d is then held */
    session_expect(s, "Finished");
    session_type(s, RELEASE);
}
