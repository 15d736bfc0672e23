#pragma once

#include "harness/languages/language.h"

namespace hangjury {

Language javaLanguage();

}  // namespace hangjury
