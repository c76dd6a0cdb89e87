#include "export/export_record.hpp"

#include "export/output/manifest.hpp"
#include "export/writers/json_text.hpp"

namespace mote {

std::string to_text(const ExportRecord& record) {
    Json omissions = Json::array();
    for (const ExportWarning& warning : record.packed.omissions) {
        omissions.push_back(Json::array({warning.emitter, warning.module, warning.detail}));
    }
    std::string line = json_text({{"effect", record.fingerprints.effect},
                                  {"assets", record.fingerprints.assets},
                                  {"files", record.files},
                                  {"packed_files", record.packed.files},
                                  {"packed_names", record.packed.names},
                                  {"omissions", omissions}},
                                 -1);
    line.pop_back();
    return line;
}

std::optional<ExportRecord> read_export_record(const std::filesystem::path& folder,
                                               const std::string& series) {
    try {
        // The depth is limited because copying recurses.
        const Json json = Json::parse(read_series_records(folder)[series],
                                      [](int depth, auto /*event*/, Json&) { return depth < 8; });
        ExportRecord record;
        json.at("effect").get_to(record.fingerprints.effect);
        json.at("assets").get_to(record.fingerprints.assets);
        json.at("files").get_to(record.files);
        json.at("packed_files").get_to(record.packed.files);
        json.at("packed_names").get_to(record.packed.names);
        for (const Json& warning : json.at("omissions")) {
            record.packed.omissions.push_back(
                {ExportWarning::Kind::Dropped, warning.at(0), warning.at(1), warning.at(2)});
        }
        return record;
    } catch (const Json::exception&) {
        return {};
    }
}

} // namespace mote
