// A review for the page; web/coach/answers.ts has its shape.
#pragma once

#include "coach/phrases.h"
#include "coach/review.h"

enum { RV_REVIEW_JSON_BYTES = 512 * 1024 };

// `voice.out` is room for one text at a time.
void rv_json_review(RvJson *json, RvVoice voice, const RvReview *review);

// The members that say how one move was judged.
void rv_json_verdict(RvJson *json, RvVoice voice, const RvVerdict *verdict);
