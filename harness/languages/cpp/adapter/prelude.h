// The precompiled header: what most submissions include, and the containers most of them use.
// Those are compiled once, optimised, into the adapter, where HANGJURY_INSTANCE is `template`. So a
// submission compiles without optimisation and still runs quickly.
#include <algorithm>
#include <cctype>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "binding.h"

#ifndef HANGJURY_INSTANCE
#define HANGJURY_INSTANCE extern template
#endif

HANGJURY_INSTANCE class std::basic_string<char>;
HANGJURY_INSTANCE class std::vector<std::string>;
HANGJURY_INSTANCE class std::set<char>;
HANGJURY_INSTANCE class std::set<std::string>;
HANGJURY_INSTANCE class std::map<std::string, std::set<std::string>>;
HANGJURY_INSTANCE class std::map<std::string, std::vector<std::string>>;
HANGJURY_INSTANCE class std::map<std::string, int>;

// The sets' and maps' destructors are implicit, and so not among the instances above.
HANGJURY_INSTANCE std::_Rb_tree<char, char, std::_Identity<char>, std::less<char>>::~_Rb_tree();
HANGJURY_INSTANCE std::_Rb_tree<std::string, std::string, std::_Identity<std::string>,
                                std::less<std::string>>::~_Rb_tree();

HANGJURY_INSTANCE void* hangjury_binding::receiveDictionary<std::vector<std::string>>();
HANGJURY_INSTANCE void hangjury_binding::addItems(const std::vector<std::string>&);
HANGJURY_INSTANCE void hangjury_binding::addItems(const std::set<std::string>&);
HANGJURY_INSTANCE void hangjury_binding::addItems(const std::set<char>&);
