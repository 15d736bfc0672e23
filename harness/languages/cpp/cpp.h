#pragma once

#include "harness/languages/language.h"

namespace hangjury {

Language cppLanguage();

}  // namespace hangjury
