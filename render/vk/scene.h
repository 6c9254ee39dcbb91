// Wrappers for the calls that draw a 3D scene, in the manner of shim.h.
#include "shim.h"

// The push constants of scene.glsl.
typedef struct { float sway; int32_t backdrop, cascade; } tm_draw_constants;

static inline void tm_push_draw(VkCommandBuffer commands, VkPipelineLayout layout, tm_draw_constants constants) {
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof constants, &constants);
}

// Where a mesh's parts lie in one buffer. With no indices, count is of the vertices.
typedef struct { VkBuffer buffer; VkDeviceSize vertices, uvs, indices; uint32_t count; int indexed; } tm_mesh;

// tm_bind_block lets tm_draw_from_block draw any untextured mesh in a buffer, whose vertices lie at a multiple of their size.
static inline void tm_bind_block(VkCommandBuffer commands, VkBuffer buffer) {
    tm_bind_vertices(commands, 0, buffer, 0);
    vkCmdBindIndexBuffer(commands, buffer, 0, VK_INDEX_TYPE_UINT32);
}

static inline void tm_draw_from_block(VkCommandBuffer commands, tm_mesh mesh, uint32_t first_vertex, uint32_t first, uint32_t instances) {
    if (mesh.indexed) {
        vkCmdDrawIndexed(commands, mesh.count, instances, mesh.indices / sizeof(uint32_t), first_vertex, first);
    } else {
        vkCmdDraw(commands, mesh.count, instances, first_vertex, first);
    }
}

static inline void tm_set_depths(VkCommandBuffer commands, VkExtent2D size, float least, float most) {
    VkViewport viewport = {0, 0, size.width, size.height, least, most};
    vkCmdSetViewport(commands, 0, 1, &viewport);
}

static inline void tm_point_at_uniforms(VkDevice device, VkDescriptorSet set, VkBuffer buffer, VkDeviceSize offset, VkDeviceSize size) {
    VkDescriptorBufferInfo info = {buffer, offset, size};
    VkWriteDescriptorSet write = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set,
        .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, .pBufferInfo = &info,
    };
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
}

#define TM_STAMPS 5
typedef struct { VkResult result; uint64_t at[TM_STAMPS]; } tm_stamps;

// It does not wait: the result is VK_NOT_READY if the stamps are not.
static inline tm_stamps tm_read_stamps(VkDevice device, VkQueryPool pool) {
    tm_stamps out = {0};
    out.result = vkGetQueryPoolResults(device, pool, 0, TM_STAMPS, sizeof out.at, out.at, sizeof out.at[0], VK_QUERY_RESULT_64_BIT);
    return out;
}
