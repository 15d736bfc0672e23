# hangjury_embed(TARGET FUNCTION BASE_FOLDER FILE...) compiles files into TARGET and defines
# `EmbeddedFiles hangjury::FUNCTION()` (see reference/support/embedded.h). Names are relative to BASE_FOLDER.
function(hangjury_embed target function base)
  cmake_path(ABSOLUTE_PATH base)
  set(index 0)
  foreach(file ${ARGN})
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${base})
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${base} OUTPUT_VARIABLE name)
    set(symbol hangjury_${function}_${index})
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND files ${file})
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "reference/support/embedded.h"
@blobs@
namespace hangjury {
EmbeddedFiles @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}"
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
