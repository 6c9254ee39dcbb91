// Wrappers for the calls that draw a 3D scene, in the manner of shim.h.
#include "shim.h"

// The push constants of scene.glsl.
typedef struct { int32_t backdrop, cascade; } tm_draw_constants;

static inline void tm_push_draw(VkCommandBuffer commands, VkPipelineLayout layout, tm_draw_constants constants) {
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof constants, &constants);
}

static inline void tm_bind_geometry(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize vertices) {
    tm_bind_vertices(commands, 0, buffer, vertices);
    vkCmdBindIndexBuffer(commands, buffer, 0, VK_INDEX_TYPE_UINT32);
}

// A cull.Command.
typedef struct { uint32_t word[5]; } tm_command;

static inline void tm_draw_indirect(VkCommandBuffer commands, int indexed, VkBuffer buffer, VkDeviceSize offset,
    uint32_t count) {
    if (indexed) {
        vkCmdDrawIndexedIndirect(commands, buffer, offset, count, sizeof(tm_command));
    } else {
        vkCmdDrawIndirect(commands, buffer, offset, count, sizeof(tm_command));
    }
}

static inline void tm_draw_each(VkCommandBuffer commands, int indexed, const tm_command *each, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *w = each[i].word;
        if (indexed) {
            vkCmdDrawIndexed(commands, w[0], w[1], w[2], w[3], w[4]);
        } else {
            vkCmdDraw(commands, w[0], w[1], w[2], w[3]);
        }
    }
}

// The bindings of place.comp, in order. Four are as many as Vulkan guarantees.
#define TM_PLACE_BUFFERS 4
typedef struct { VkDescriptorBufferInfo stored, own, spans, placed; } tm_place_buffers;

static inline void tm_place(VkDevice device, VkCommandBuffer commands, VkPipeline pipeline, VkPipelineLayout layout,
                            VkDescriptorSet set, tm_place_buffers buffers, uint32_t spans) {
    const VkDescriptorBufferInfo infos[] = {buffers.stored, buffers.own, buffers.spans, buffers.placed};
    VkWriteDescriptorSet writes[TM_PLACE_BUFFERS];
    for (uint32_t i = 0; i < TM_PLACE_BUFFERS; i++) {
        writes[i] = (VkWriteDescriptorSet){
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set, .dstBinding = i,
            .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .pBufferInfo = &infos[i],
        };
    }
    vkUpdateDescriptorSets(device, TM_PLACE_BUFFERS, writes, 0, NULL);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof spans, &spans);
    const uint32_t most_groups = 65535; // that Vulkan guarantees
    vkCmdDispatch(commands, spans < most_groups ? spans : most_groups, 1, 1);
}

static inline void tm_set_depths(VkCommandBuffer commands, VkExtent2D size, float least, float most) {
    VkViewport viewport = {0, 0, size.width, size.height, least, most};
    vkCmdSetViewport(commands, 0, 1, &viewport);
}

static inline void tm_point_at_scene(VkDevice device, VkDescriptorSet set, VkDescriptorBufferInfo uniforms,
    VkDescriptorBufferInfo bones) {
    VkWriteDescriptorSet writes[] = {{
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set,
        .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, .pBufferInfo = &uniforms,
    }, {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set, .dstBinding = 1,
        .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .pBufferInfo = &bones,
    }};
    vkUpdateDescriptorSets(device, 2, writes, 0, NULL);
}

#define TM_STAMPS 5
typedef struct { VkResult result; uint64_t at[TM_STAMPS]; } tm_stamps;

// It does not wait: the result is VK_NOT_READY if the stamps are not.
static inline tm_stamps tm_read_stamps(VkDevice device, VkQueryPool pool) {
    tm_stamps out = {0};
    out.result = vkGetQueryPoolResults(device, pool, 0, TM_STAMPS, sizeof out.at, out.at, sizeof out.at[0],
        VK_QUERY_RESULT_64_BIT);
    return out;
}
