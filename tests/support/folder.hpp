#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mote::test {

/// A temporary folder that is deleted with this object.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
        return path_ / name;
    }

    /// Creates any missing parent folders.
    void write(std::string_view name, std::string_view bytes) const;
    /// Returns an empty string if there is no such file.
    [[nodiscard]] std::string read(std::string_view name) const;
    [[nodiscard]] std::ptrdiff_t entries() const;

    struct Outcome {
        int status;
        std::string out;
        std::string err;
    };
    /// Runs a shell command here, with no display unless it sets one. `mote` is the built program.
    /// Only Linux has this.
    [[nodiscard]] Outcome run(const std::string& command) const;

private:
    std::filesystem::path path_;
};

} // namespace mote::test
