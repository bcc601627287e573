#include "kiosk/lookalike.h"

#include "text/glyphs.h"

#include <wctype.h>

/* A Latin letter, and then what can pass for it, in one case or the other: digits, Cyrillic and
 * Greek letters, and accented forms. */
static const uint_least32_t *const alike[] = {U"aаαɑàáâãäåāăą",
                                              U"bвβ",
                                              U"cсϲçćĉċč",
                                              U"dԁđď",
                                              U"eеёεèéêëēĕėęě",
                                              U"gɡĝğġģ",
                                              U"hнһηħĥ",
                                              U"il1|ıłіїӏιìíîïĩīĭįĺļľ",
                                              U"jјĵ",
                                              U"kкκķ",
                                              U"mмμ",
                                              U"nνñńņň",
                                              U"o0øоοօòóôõöōŏő",
                                              U"pрρ",
                                              U"qԛ",
                                              U"rŕŗř",
                                              U"sѕśŝşš",
                                              U"tтτţť",
                                              U"uùúûüũūŭůűų",
                                              U"vѵ",
                                              U"wԝŵ",
                                              U"xхχ",
                                              U"yуүυýÿŷ",
                                              U"zζźżž"};

enum { FIRST_STYLED = 0x1d400, FIRST_STYLED_DIGIT = 0x1d7ce }; /* bold, italic and so on */

static bool is_accent(uint32_t code)
{
    return code >= 0x300 && code <= 0x36f;
}

/* 0 for what is left out. */
static uint32_t skeleton_of(uint32_t code)
{
    if (code >= FIRST_STYLED && code < FIRST_STYLED + 26 * 26)
        code = 'a' + (code - FIRST_STYLED) % 26;
    if (code >= FIRST_STYLED_DIGIT && code < FIRST_STYLED_DIGIT + 50)
        code = '0' + (code - FIRST_STYLED_DIGIT) % 10;
    code = (uint32_t)towlower(towupper((wint_t)code));
    const bool is_joiner = code == 0x200c || code == 0x200d;
    if (code == ' ' || is_accent(code) || is_joiner)
        return 0;
    for (int32_t i = 0; i < COUNT_OF(alike); i++)
        for (const uint_least32_t *other = alike[i]; *other; other++)
            if (*other == code)
                return alike[i][0];
    return code;
}

uint64_t lookalike_hash(const player_name *name)
{
    uint64_t hash = 0;
    for (span rest = span_of(name->text); rest.length > 0;) {
        const uint32_t code = skeleton_of(glyph_take(&rest));
        hash = code ? hash_mix(hash, code) : hash;
    }
    return hash;
}

bool lookalike_is_disguise(const player_name *name)
{
    enum { GREEK = 0x370, CYRILLIC = 0x400, OTHER_SCRIPTS = 0x530 };
    bool latin = false;
    bool greek = false;
    bool cyrillic = false;
    bool has_small = false;
    bool has_inner_i = false;
    uint32_t before = ' ';
    for (span rest = span_of(name->text); rest.length > 0;) {
        const uint32_t code = glyph_take(&rest);
        if (code == '0' || code == '1' || code == '|' || code == U'ɑ' || code == U'ɡ' ||
            is_accent(code) || (code >= FIRST_STYLED && code < FIRST_STYLED_DIGIT + 50))
            return true;
        latin |= code < GREEK && iswalpha((wint_t)code);
        greek |= code >= GREEK && code < CYRILLIC;
        cyrillic |= code >= CYRILLIC && code < OTHER_SCRIPTS;
        has_small |= iswlower((wint_t)code) != 0;
        has_inner_i |= code == 'I' && iswalpha((wint_t)before);
        before = code;
    }
    return latin + greek + cyrillic > 1 || (has_inner_i && has_small);
}
