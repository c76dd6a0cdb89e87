// Stands in for ffmpeg.exe. It writes the number of bytes that it was sent to the file that its
// last argument names, or fails at once if FAIL is set.
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string_view>

int main(int argc, char** argv) {
    if (std::getenv("FAIL") != nullptr) {
        static_cast<void>(std::fputs("Unknown encoder.\r\n", stderr));
        return 7;
    }
    static_cast<void>(_setmode(_fileno(stdin), _O_BINARY));
    std::size_t bytes = 0;
    while (std::getchar() != EOF) {
        ++bytes;
    }
    std::ofstream{argv[argc - 1] + std::string_view{"file:"}.size()} << bytes;
}
