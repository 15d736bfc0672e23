#pragma once

#include "harness/languages/language.h"

namespace hangjury {

/// Any language, through the program that `--command` names. See docs/adapters.md.
Language commandLanguage();

}  // namespace hangjury
