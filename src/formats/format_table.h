// Every format, declared once. The page's types are generated from this table.
#pragma once

// ROW(ID, name, file extension, writer). The name is public: `replay --json` gives it, and
// `convert --to` takes it. The extension and the writer are NULL where there is none.
#define RV_FORMATS(ROW)                                                                            \
    ROW(TRANSCRIPT, "transcript", "txt", rv_write_transcript)                                      \
    ROW(GGF, "ggf", "ggf", rv_write_ggf)                                                           \
    ROW(SGF, "sgf", "sgf", rv_write_sgf)                                                           \
    ROW(PGN, "pgn", "pgn", rv_write_pgn)                                                           \
    ROW(LINK, "link", NULL, NULL)                                                                  \
    ROW(SAVE, "save", "txt", NULL)                                                                 \
    ROW(POSITION, "position", "obf", NULL)                                                         \
    ROW(WTHOR, "wthor", "wtb", NULL)
