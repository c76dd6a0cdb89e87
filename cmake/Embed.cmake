# Run by mote_embed: writes FILES to OUTPUT as C++ string literals, which compile far faster than
# lists of characters.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
  if(BASE)
    file(RELATIVE_PATH path "${BASE}" "${file}")
  else()
    get_filename_component(path "${file}" NAME)
  endif()
  file(READ "${file}" hex HEX)
  file(SIZE "${file}" size)
  # Escaping eight bytes in each match is much faster than one. The padding completes the last match.
  math(EXPR padding "8 - ${size} % 8")
  string(REPEAT "00" ${padding} zeros)
  string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)"
    [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] bytes "${hex}${zeros}")
  string(APPEND arrays "const char file_${index}[] = \"${bytes}\";\n")
  string(APPEND entries "    {\"${path}\", {file_${index}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"core/embedded.hpp\"
// The standard guarantees only 65,536 characters in a literal, but GCC and Clang have no such limit.
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
namespace mote {
namespace {
${arrays}
const EmbeddedFile files[] = {
${entries}};
}
EmbeddedFiles embedded_${NAME}() { return files; }
}
")
