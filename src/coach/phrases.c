#include "coach/phrases.h"

#include "text/particle.h"

enum { NAME_CHARACTERS = 24 };

// What a verb must agree with.
typedef enum { NAMED, COLOR, YOU } Person;

RvVoice rv_voice(RvBuffer *out, const RvCatalog *catalog, const RvRecord *record, int asker) {
    for (RvColor color = RV_BLACK; color <= RV_WHITE; color++) {
        asker = rv_record_is_computer(record, color) ? (int)rv_opponent(color) : asker;
    }
    return (RvVoice){out, catalog, record, asker};
}

RvStr rv_square_word(int square) {
#define ROW(number)                                                                                \
    "a" number "b" number "c" number "d" number "e" number "f" number "g" number "h" number
    static const char WORDS[] =
        ROW("1") ROW("2") ROW("3") ROW("4") ROW("5") ROW("6") ROW("7") ROW("8");
    return square == RV_NO_SQUARE ? rv_str("") : (RvStr){&WORDS[2 * square], 2};
}

static Person person_of(RvVoice voice, RvColor color) {
    const RvRecord *record = voice.record;
    if (voice.you == (int)color) {
        return YOU;
    }
    // A name that both players have would tell nobody apart.
    return record != NULL && (rv_record_is_computer(record, color) ||
                              (!rv_name_is_empty(&record->names[color]) &&
                               !rv_str_is(rv_str(record->names[RV_BLACK].text),
                                          record->names[RV_WHITE].text)))
               ? NAMED
               : COLOR;
}

static void put_player(RvVoice voice, RvColor color) {
    const RvBuffer *out = voice.out;
    const bool opens =
        out->size < 2 || rv_str_is(rv_str_skip(rv_buffer_str(out), out->size - 2), ". ");
    const Person person = person_of(voice, color);
    if (person == COLOR) {
        rv_put_str(voice.out, rv_side_name(voice.catalog, color));
    } else if (person == YOU) {
        rv_say(voice.out, voice.catalog, opens ? "coach.who.you-first" : "coach.who.you",
               RV_NO_ARGS);
    } else if (rv_record_is_computer(voice.record, color)) {
        rv_say(voice.out, voice.catalog, opens ? "coach.who.computer-first" : "coach.who.computer",
               RV_NO_ARGS);
    } else {
        rv_put_excerpt(voice.out, rv_str(voice.record->names[color].text), NAME_CHARACTERS);
    }
}

static bool has(RvStr text, char letter) {
    RvStr rest = text;
    return rv_str_cut(&rest, letter).size < text.size;
}

static void put_agreeing(RvVoice voice, RvColor color, RvStr choices) {
    RvStr words[3] = {[NAMED] = rv_str_cut(&choices, '|')};
    words[COLOR] = has(choices, '|') ? rv_str_cut(&choices, '|') : words[NAMED];
    words[YOU] = choices;
    RvStr word = words[person_of(voice, color)];
    if (has(word, '*')) {
        rv_put_str(voice.out, rv_str_cut(&word, '*'));
        put_player(voice, color);
    }
    rv_put_str(voice.out, word);
}

// `forms` is what follows the colon of a blank: nothing, a Korean particle, or words to agree.
static void fill_player(RvVoice voice, RvColor color, RvStr forms) {
    const size_t start = voice.out->size;
    if (has(forms, '|')) {
        put_agreeing(voice, color, forms);
        return;
    }
    put_player(voice, color);
    if (forms.size > 0) {
        rv_put_particle(voice.out, rv_str_skip(rv_buffer_str(voice.out), start), forms);
    }
}

// The catalogue leaves the players' blanks as they are. They are filled last, so that a name is
// never read as a template.
void rv_tell(RvVoice voice, const char *key, RvColor color, RvArgs args) {
    char memory[RV_COACH_TEXT_BYTES / 2];
    RvBuffer sentence = RV_BUFFER(memory);
    rv_say(&sentence, voice.catalog, key, args);
    rv_put(voice.out, voice.out->size > 0 ? " " : "");
    for (RvStr rest = rv_buffer_str(&sentence); rest.size > 0;) {
        rv_put_str(voice.out, rv_str_cut(&rest, '{'));
        if (rest.size > 0) {
            RvStr forms = rv_str_cut(&rest, '}');
            const bool is_side = rv_str_is(rv_str_cut(&forms, ':'), "side");
            fill_player(voice, is_side ? color : rv_opponent(color), forms);
        }
    }
}

void rv_json_told(RvJson *json, const char *key, RvVoice voice) {
    rv_json_str(json, key, rv_buffer_str(voice.out));
    rv_buffer_clear(voice.out);
}
