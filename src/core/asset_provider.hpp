#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace mote {

/// Begins the name of an asset that Mote carries.
inline constexpr std::string_view builtin_prefix = "builtin:";

/// Finds the assets that an effect names.
class AssetProvider {
public:
    virtual ~AssetProvider() = default;

    /// Gives the same pointer for as long as the image is unchanged, so that callers can cache.
    [[nodiscard]] virtual Result<std::shared_ptr<const Image>> image(const std::string& name) = 0;
};

} // namespace mote
