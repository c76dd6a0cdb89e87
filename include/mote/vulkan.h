/* libmote_vulkan: a ready-made backend for Vulkan 1.1. docs/vulkan.md shows how to use it.
 *
 * It collects the commands of libmote's calls until mote_vulkan_record puts them in one of the
 * game's command buffers. It never submits, and never waits. It and its contexts may be used by one
 * thread at a time. */
#ifndef MOTE_VULKAN_H
#define MOTE_VULKAN_H

#include "backend.h"

#include <vulkan/vulkan_core.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mote_vulkan mote_vulkan;

typedef struct mote_vulkan_desc {
    PFN_vkGetInstanceProcAddr get_instance_proc_addr; /* The library links no loader. */
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    /* The features that the device was created with, or null for none. Mote needs
     * drawIndirectFirstInstance, is faster with multiDrawIndirect, and needs textureCompressionBC
     * for block-compressed textures. */
    const VkPhysicalDeviceFeatures* enabled_features;
    uint32_t frames_in_flight;      /* How many frames the game lets the GPU have at once. */
    VkPipelineCache pipeline_cache; /* Optional. */
    /* Set this if the instance has VK_EXT_debug_utils, to name Mote's objects and passes. */
    bool debug_utils;
    /* Optional. Receives the errors of this header's functions. */
    void (*on_error)(mote_result result, const char* message, void* user);
    void* user;
    uint64_t reserved[8];
} mote_vulkan_desc;

MOTE_API mote_result mote_vulkan_create(const mote_vulkan_desc* desc, mote_vulkan** vulkan);
/* Wait until the device is idle or lost first. While one of its contexts exists, this reports an
 * error and does nothing. Null is ignored. */
MOTE_API void mote_vulkan_destroy(mote_vulkan* vulkan);
/* Returns the table for mote_context_desc. Several contexts can share it. */
MOTE_API const mote_backend* mote_vulkan_get_backend(mote_vulkan* vulkan);

/* One of the game's images: 2D, with one sample. A colour target needs the usages SAMPLED and
 * COLOR_ATTACHMENT, except that a swapchain image, which is only post-processed into, needs just
 * COLOR_ATTACHMENT. A depth image or a texture needs SAMPLED. */
typedef struct mote_vulkan_image {
    VkImage image;
    VkImageView view; /* Of type 2D, from mip level 0. A depth view has only the depth aspect. */
    VkFormat format;
    uint32_t width, height;
    uint32_t array_layer; /* The one that the view shows. */
    uint32_t mip_levels;  /* How many the view shows. 0 is 1, and a target has only one. */
    /* Set one of these two. `layout` is the one that the image has wherever Mote's commands are
     * recorded, and they leave it so. `final_layout` is for a picture of mote_post_process, whose
     * contents are discarded the first time in each frame, and which is left in this layout. */
    VkImageLayout layout, final_layout;
    uint64_t reserved[4];
} mote_vulkan_image;

/* Gives the image a number, for mote_target's `framebuffer`, mote_view's `depth_texture`, or
 * find_texture. The game still owns it. */
MOTE_API mote_result mote_vulkan_import_image(mote_vulkan* vulkan, const mote_vulkan_image* image,
                                              uint32_t* texture);
/* This fails if a command that uses the image is yet to be recorded. The image must last until
 * those commands have run. */
MOTE_API mote_result mote_vulkan_release_image(mote_vulkan* vulkan, uint32_t texture);

/* Call this once a frame, when the GPU has finished what was recorded `frames_in_flight` frames
 * ago. That frame's memory is reused, and its events and counts reach the next mote_update.
 * A frame in which nothing is recorded does not count, so one can be begun again. */
MOTE_API mote_result mote_vulkan_begin_frame(mote_vulkan* vulkan);

/* Records all commands since the last call, with their barriers, outside any render pass. The
 * command buffers must be submitted once each, in this order, to one queue that has graphics and
 * compute. The bound pipelines, descriptor sets, viewport and scissor are changed. */
MOTE_API mote_result mote_vulkan_record(mote_vulkan* vulkan, VkCommandBuffer command_buffer);

/* Call this when any of the game's Vulkan calls returns VK_ERROR_DEVICE_LOST. */
MOTE_API void mote_vulkan_report_device_lost(mote_vulkan* vulkan);

#ifdef __cplusplus
}
#endif

#endif
