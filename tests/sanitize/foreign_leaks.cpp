// Linked into every program of the sanitize preset, so that the leaks reported are Mote's.

extern "C" {

/// What a driver keeps in its globals would look lost once it was unloaded.
int dlclose(void* /*library*/) {
    return 0;
}

/// glibc's newlocale loses its copy of LOCPATH.
const char* __lsan_default_suppressions() {
    return "leak:__argz_add_sep";
}

const char* __lsan_default_options() {
    return "print_suppressions=0";
}
}
