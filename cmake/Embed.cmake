# Run by mote_embed: writes FILES to OUTPUT as C++ arrays.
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
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "const char file_${index}[] = {${bytes} 0};\n")
  string(APPEND entries "    {\"${path}\", {file_${index}, sizeof file_${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"core/embedded.hpp\"
namespace mote {
namespace {
${arrays}
const EmbeddedFile files[] = {
${entries}};
}
EmbeddedFiles embedded_${NAME}() { return files; }
}
")
