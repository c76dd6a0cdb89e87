#include "editor/widgets/file_dialog.hpp"

#include "core/paths.hpp"
#include "platform/windows/editor/com.hpp"

#include <fmt/ranges.h>

#include <shobjidl.h>

#include <utility>

namespace mote::editor {
namespace {

namespace fs = std::filesystem;
using Purpose = FileDialog::Purpose;
using win32::ComPtr;

void configure(IFileDialog& dialog, const FileDialog::Request& request, const fs::path& folder) {
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    dialog.SetOptions(
        options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
        (request.purpose == Purpose::Folder ? FILEOPENDIALOGOPTIONS{FOS_PICKFOLDERS} : 0));
    dialog.SetTitle(to_path(request.title).c_str());
    dialog.SetFileName(to_path(request.name).c_str());
    if (!request.extensions.empty()) {
        const fs::path patterns = to_path(fmt::format("*{}", fmt::join(request.extensions, ";*")));
        const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
        dialog.SetFileTypes(1, &filter);
        dialog.SetDefaultExtension(to_path(request.extensions.front().substr(1)).c_str());
    }
    if (ComPtr<IShellItem> start; SUCCEEDED(SHCreateItemFromParsingName(
            absolute_path(folder).c_str(), nullptr, IID_PPV_ARGS(&start)))) {
        dialog.SetFolder(start.Get());
    }
}

std::optional<fs::path> ask(const FileDialog::Request& request, const fs::path& folder) {
    win32::start_com();
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(request.purpose == Purpose::Save ? CLSID_FileSaveDialog
                                                                 : CLSID_FileOpenDialog,
                                nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)))) {
        return {};
    }
    configure(*dialog.Get(), request, folder);
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(&item)) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return {};
    }
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned{name, CoTaskMemFree};
    return name;
}

} // namespace

/// The system's dialog is modal, so the choice is known as soon as `open` returns.
class FileDialog::Dialog {
public:
    std::optional<fs::path> chosen;
};

void FileDialog::open(const Request& request) {
    dialog_ = std::make_shared<Dialog>(Dialog{ask(request, first_folder(request))});
    if (dialog_->chosen) {
        last_folder_ = dialog_->chosen->parent_path();
    }
}

std::optional<fs::path> FileDialog::draw() {
    return dialog_ ? std::exchange(dialog_, nullptr)->chosen : std::nullopt;
}

} // namespace mote::editor
