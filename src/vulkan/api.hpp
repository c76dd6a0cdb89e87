#pragma once

#include "vulkan/backend.hpp"

struct mote_vulkan {
    mote_vulkan_desc desc;
    mote::vulkan::Backend backend;
    mote_backend table{};
    std::string error{};
    /// Also set when a command has had to be dropped, because later ones would read what it left
    /// unwritten.
    bool is_lost = false;
};
