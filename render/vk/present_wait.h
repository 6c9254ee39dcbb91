// VK_KHR_present_wait, which a driver may lack. Its function is therefore found for each device.
// Include this after shim.h.

static inline int tm_has_present_wait(VkPhysicalDevice gpu) {
    VkPhysicalDevicePresentIdFeaturesKHR id = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_ID_FEATURES_KHR};
    VkPhysicalDevicePresentWaitFeaturesKHR wait = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PRESENT_WAIT_FEATURES_KHR, .pNext = &id};
    VkPhysicalDeviceFeatures2 all = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &wait};
    vkGetPhysicalDeviceFeatures2(gpu, &all);
    return id.presentId && wait.presentWait;
}

static inline PFN_vkWaitForPresentKHR tm_find_present_wait(VkDevice device) {
    return (PFN_vkWaitForPresentKHR)vkGetDeviceProcAddr(device, "vkWaitForPresentKHR");
}

static inline VkResult tm_wait_for_present(PFN_vkWaitForPresentKHR wait, VkDevice device, VkSwapchainKHR chain, uint64_t id, uint64_t timeout) {
    return wait(device, chain, id, timeout);
}

static inline VkResult tm_present_numbered(VkQueue queue, VkSwapchainKHR chain, uint32_t index, VkSemaphore wait, uint64_t id) {
    VkPresentIdKHR number = {.sType = VK_STRUCTURE_TYPE_PRESENT_ID_KHR, .swapchainCount = 1, .pPresentIds = &id};
    VkPresentInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR, .pNext = &number,
        .waitSemaphoreCount = 1, .pWaitSemaphores = &wait,
        .swapchainCount = 1, .pSwapchains = &chain, .pImageIndices = &index,
    };
    return vkQueuePresentKHR(queue, &info);
}
