# Stops the configure step, with a package's name, for whatever the compiler would miss later.
# A library that comes with a CMake package is found in the folder that uses it.

# hangjury_require(ADVICE HEADER PACKAGE [HEADER PACKAGE]...), with Debian's names for the packages.
function(hangjury_require advice)
  while(ARGN)
    list(POP_FRONT ARGN header package)
    find_file(HANGJURY_HEADER_${package} ${header})
    mark_as_advanced(HANGJURY_HEADER_${package})
    if(NOT HANGJURY_HEADER_${package})
      list(APPEND missing "${package} (for <${header}>)")
    endif()
  endwhile()
  if(missing)
    list(JOIN missing ", " missing)
    message(FATAL_ERROR "Missing: ${missing}. ${advice}")
  endif()
endfunction()

if(HANGJURY_PROGRAM)
  hangjury_require("`ci/install-packages program` installs all that the program needs."
    absl/time/time.h libabsl-dev
    archive.h libarchive-dev
    CLI/App.hpp libcli11-dev
    csv.h libcsv-dev
    dtl/dtl.hpp libdtl-dev
    event2/http.h libevent-dev
    kainjow/mustache.hpp libkainjow-mustache-dev
    nettle/sha2.h nettle-dev
    nlohmann/json.hpp nlohmann-json3-dev
    pugixml.hpp libpugixml-dev
    seccomp.h libseccomp-dev
    toml++/toml.h libtomlplusplus-dev
    yaml-cpp/yaml.h libyaml-cpp-dev)
endif()

if(HANGJURY_TESTS)
  set(advice "Only the tests need it: install it, or configure with -DBUILD_TESTING=OFF.")
  hangjury_require("${advice}" gtest/gtest.h libgtest-dev gmock/gmock.h libgmock-dev)
  if(HANGJURY_PROGRAM)
    hangjury_require("${advice}" valijson/validator.hpp libvalijson-dev)
  endif()
  find_package(GTest REQUIRED)
endif()

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
