// What a driver may lack: present-wait, present fences and the memory budget. Include this after shim.h.

// Headers before 1.3.237 lack VK_EXT_swapchain_maintenance1. Its KHR successor has the same structures.
#define TM_PRESENT_FENCE_FEATURES ((VkStructureType)1000275000)
#define TM_PRESENT_FENCE_INFO ((VkStructureType)1000275001)
typedef struct { VkStructureType sType; void *pNext; VkBool32 enabled; } tm_present_fence_features;
typedef struct {
    VkStructureType sType; const void *pNext; uint32_t count; const VkFence *fences;
} tm_present_fence_info;

typedef struct { int multi_draw, present_wait, present_fences; } tm_features;

typedef struct {
    VkPhysicalDeviceFeatures2 core;
    VkPhysicalDevicePresentIdFeaturesKHR id;
    VkPhysicalDevicePresentWaitFeaturesKHR wait;
    tm_present_fence_features fences;
} tm_feature_chain;

// tm_chain_features links the structures of the wanted features, and turns those on.
static inline void tm_chain_features(tm_feature_chain *c, tm_features wanted) {
    *c = (tm_feature_chain){
        .core = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2},
        .id = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_ID_FEATURES_KHR, NULL, wanted.present_wait},
        .wait = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_WAIT_FEATURES_KHR, &c->id, wanted.present_wait},
        .fences = {TM_PRESENT_FENCE_FEATURES, NULL, wanted.present_fences},
    };
    c->core.features.multiDrawIndirect = wanted.multi_draw;
    c->core.features.drawIndirectFirstInstance = wanted.multi_draw;
    if (wanted.present_wait) c->core.pNext = &c->wait;
    if (wanted.present_fences) {
        c->fences.pNext = c->core.pNext;
        c->core.pNext = &c->fences;
    }
}

// tm_supported_features returns those of the wanted features that the device has.
static inline tm_features tm_supported_features(VkPhysicalDevice gpu, tm_features wanted) {
    tm_feature_chain c;
    tm_chain_features(&c, wanted);
    c.id.presentId = c.wait.presentWait = c.fences.enabled = VK_FALSE;
    vkGetPhysicalDeviceFeatures2(gpu, &c.core);
    return (tm_features){
        .multi_draw = wanted.multi_draw && c.core.features.multiDrawIndirect &&
            c.core.features.drawIndirectFirstInstance,
        .present_wait = c.id.presentId && c.wait.presentWait,
        .present_fences = c.fences.enabled,
    };
}

static inline VkResult tm_create_device(VkPhysicalDevice gpu, VkDeviceCreateInfo *info, tm_features features,
    VkDevice *out) {
    tm_feature_chain c;
    tm_chain_features(&c, features);
    VkDeviceCreateInfo whole = *info;
    whole.pNext = &c.core;
    return vkCreateDevice(gpu, &whole, NULL, out);
}

static inline PFN_vkWaitForPresentKHR tm_find_present_wait(VkDevice device) {
    return (PFN_vkWaitForPresentKHR)vkGetDeviceProcAddr(device, "vkWaitForPresentKHR");
}

static inline VkResult tm_wait_for_present(PFN_vkWaitForPresentKHR wait, VkDevice device, VkSwapchainKHR chain,
    uint64_t id, uint64_t timeout) {
    return wait(device, chain, id, timeout);
}

// An id of 0 and a null fence are left out.
static inline VkResult tm_present(VkQueue queue, VkSwapchainKHR chain, uint32_t index, VkSemaphore wait, uint64_t id,
    VkFence fence) {
    VkPresentInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
        .waitSemaphoreCount = 1, .pWaitSemaphores = &wait,
        .swapchainCount = 1, .pSwapchains = &chain, .pImageIndices = &index,
    };
    VkPresentIdKHR number = {VK_STRUCTURE_TYPE_PRESENT_ID_KHR, info.pNext, 1, &id};
    if (id != 0) info.pNext = &number;
    tm_present_fence_info fenced = {TM_PRESENT_FENCE_INFO, info.pNext, 1, &fence};
    if (fence != VK_NULL_HANDLE) info.pNext = &fenced;
    return vkQueuePresentKHR(queue, &info);
}

static inline VkDeviceSize tm_heap_budget(VkPhysicalDevice gpu, uint32_t heap) {
    VkPhysicalDeviceMemoryBudgetPropertiesEXT budget =
        {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT};
    VkPhysicalDeviceMemoryProperties2 all = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PROPERTIES_2,
        .pNext = &budget};
    vkGetPhysicalDeviceMemoryProperties2(gpu, &all);
    return budget.heapBudget[heap];
}
