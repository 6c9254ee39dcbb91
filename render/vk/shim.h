// Thin wrappers for the calls of a steady frame. They take and return values,
// so that Go has no nested structure to pin or to move to the heap.
#include <stdlib.h>

#include "loader.h"

// Older headers keep these behind VK_ENABLE_BETA_EXTENSIONS, or lack them.
#define TM_ENUMERATE_PORTABILITY 0x1

typedef struct {
    int messages;
    int creating_swapchain; // while set, complaints about the extent are held back
    int extent_complaints;
} tm_log;

VkDebugUtilsMessengerCreateInfoEXT tm_messenger_info(tm_log *log);
VkResult tm_create_messenger(VkInstance instance, tm_log *log, VkDebugUtilsMessengerEXT *messenger);
void tm_destroy_messenger(VkInstance instance, VkDebugUtilsMessengerEXT messenger);

static inline int tm_messages(tm_log *log) { return __atomic_load_n(&log->messages, __ATOMIC_RELAXED); }
static inline void tm_count_message(tm_log *log) { __atomic_add_fetch(&log->messages, 1, __ATOMIC_RELAXED); }

static inline uintptr_t tm_instance_bits(VkInstance instance) { return (uintptr_t)instance; }
static inline VkSurfaceKHR tm_surface_from_bits(uint64_t bits) { return (VkSurfaceKHR)bits; }

static inline VkResult tm_wait_fence(VkDevice device, VkFence fence, uint64_t timeout) {
    return vkWaitForFences(device, 1, &fence, VK_TRUE, timeout);
}

static inline VkResult tm_reset_fence(VkDevice device, VkFence fence) { return vkResetFences(device, 1, &fence); }

typedef struct { VkResult result; uint32_t index; } tm_acquired;

static inline tm_acquired tm_acquire(VkDevice device, VkSwapchainKHR chain, uint64_t timeout, VkSemaphore ready) {
    tm_acquired out = {0};
    out.result = vkAcquireNextImageKHR(device, chain, timeout, ready, VK_NULL_HANDLE, &out.index);
    return out;
}

typedef struct { VkResult result; VkSurfaceCapabilitiesKHR of; } tm_capabilities;

static inline tm_capabilities tm_surface_capabilities(VkPhysicalDevice gpu, VkSurfaceKHR surface) {
    tm_capabilities out = {0};
    out.result = vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu, surface, &out.of);
    return out;
}

static inline VkResult tm_begin(VkCommandBuffer commands) {
    VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    return vkBeginCommandBuffer(commands, &info);
}

// The semaphores are both null for a frame that is not presented, and the commands for a dry run.
static inline VkResult tm_submit(VkDevice device, VkQueue queue, VkCommandBuffer commands, VkSemaphore wait,
    VkSemaphore signal, VkFence fence) {
    VkResult result = tm_reset_fence(device, fence);
    if (result != VK_SUCCESS) return result;
    VkPipelineStageFlags stage = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
    VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .waitSemaphoreCount = wait != VK_NULL_HANDLE, .pWaitSemaphores = &wait, .pWaitDstStageMask = &stage,
        .commandBufferCount = commands != NULL, .pCommandBuffers = &commands,
        .signalSemaphoreCount = signal != VK_NULL_HANDLE, .pSignalSemaphores = &signal,
    };
    return vkQueueSubmit(queue, 1, &info, fence);
}

// One side of a barrier.
typedef struct { VkPipelineStageFlags stage; VkAccessFlags access; VkImageLayout layout; } tm_use;

static inline void tm_transition(VkCommandBuffer commands, VkImage image, tm_use from, tm_use to) {
    VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = from.access, .dstAccessMask = to.access, .oldLayout = from.layout, .newLayout = to.layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED, .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image, .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1},
    };
    vkCmdPipelineBarrier(commands, from.stage, to.stage, 0, 0, NULL, 0, NULL, 1, &barrier);
}

static inline void tm_barrier(VkCommandBuffer commands, tm_use from, tm_use to) {
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER, .srcAccessMask = from.access,
        .dstAccessMask = to.access};
    vkCmdPipelineBarrier(commands, from.stage, to.stage, 0, 1, &barrier, 0, NULL, 0, NULL);
}

static inline VkBufferImageCopy tm_region(VkDeviceSize offset, VkExtent2D size) {
    return (VkBufferImageCopy){.bufferOffset = offset, .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
        .imageExtent = {size.width, size.height, 1}};
}

static inline void tm_upload_image(VkCommandBuffer commands, VkBuffer from, VkDeviceSize offset, VkImage to,
    VkExtent2D size) {
    VkBufferImageCopy region = tm_region(offset, size);
    vkCmdCopyBufferToImage(commands, from, to, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
}

static inline void tm_download_image(VkCommandBuffer commands, VkImage from, VkBuffer to, VkDeviceSize offset,
    VkExtent2D size) {
    VkBufferImageCopy region = tm_region(offset, size);
    vkCmdCopyImageToBuffer(commands, from, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to, 1, &region);
}

static inline void tm_copy_image(VkCommandBuffer commands, VkImage from, VkImage to, VkExtent2D size) {
    VkImageSubresourceLayers whole = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
    VkImageCopy region = {.srcSubresource = whole, .dstSubresource = whole, .extent = {size.width, size.height, 1}};
    vkCmdCopyImage(commands, from, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
        &region);
}

static inline void tm_copy_buffer(VkCommandBuffer commands, VkBuffer from, VkDeviceSize from_offset, VkBuffer to,
    VkDeviceSize to_offset, VkDeviceSize size) {
    VkBufferCopy region = {from_offset, to_offset, size};
    vkCmdCopyBuffer(commands, from, to, 1, &region);
}

static inline void tm_begin_clearing(VkCommandBuffer commands, VkRenderPass pass, VkFramebuffer framebuffer,
    VkExtent2D size, uint32_t count, const VkClearValue *clears) {
    VkRenderPassBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, .renderPass = pass, .framebuffer = framebuffer,
        .renderArea = {{0, 0}, size}, .clearValueCount = count, .pClearValues = clears,
    };
    VkViewport viewport = {0, 0, size.width, size.height, 0, 1};
    vkCmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &info.renderArea);
}

static inline void tm_begin_pass(VkCommandBuffer commands, VkRenderPass pass, VkFramebuffer framebuffer,
    VkExtent2D size, float r, float g, float b) {
    VkClearValue clears[] = {{.color = {.float32 = {r, g, b, 1}}}, {.depthStencil = {1, 0}}};
    tm_begin_clearing(commands, pass, framebuffer, size, 2, clears);
}

static inline void tm_begin_depth_pass(VkCommandBuffer commands, VkRenderPass pass, VkFramebuffer framebuffer,
    VkExtent2D size) {
    VkClearValue clear = {.depthStencil = {1, 0}};
    tm_begin_clearing(commands, pass, framebuffer, size, 1, &clear);
}

static inline void tm_bind_vertices(VkCommandBuffer commands, uint32_t binding, VkBuffer buffer, VkDeviceSize offset) {
    vkCmdBindVertexBuffers(commands, binding, 1, &buffer, &offset);
}

static inline void tm_bind_set(VkCommandBuffer commands, VkPipelineLayout layout, uint32_t slot, VkDescriptorSet set) {
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, slot, 1, &set, 0, NULL);
}

// tm_draw binds the pipeline and set 0, each unless it is null, and draws one instance. It spares two calls from Go.
static inline void tm_draw(VkCommandBuffer commands, VkPipeline pipeline, VkPipelineLayout layout, VkDescriptorSet set,
    uint32_t first, uint32_t count) {
    if (pipeline != VK_NULL_HANDLE) vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    if (set != VK_NULL_HANDLE) tm_bind_set(commands, layout, 0, set);
    vkCmdDraw(commands, count, 1, first, 0);
}

// The push constants of layer.vert and layer.frag.
typedef struct { float to_clip[2], seconds; } tm_layer_constants;

static inline void tm_push_layer(VkCommandBuffer commands, VkPipelineLayout layout, tm_layer_constants constants) {
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof constants,
        &constants);
}
