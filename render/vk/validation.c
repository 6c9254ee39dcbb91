// The validation layer's callback. It stays in C because drivers call it from threads of their own.
#include <stdio.h>
#include <string.h>

#include "shim.h"

static VKAPI_ATTR VkBool32 VKAPI_CALL report(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
    VkDebugUtilsMessageTypeFlagsEXT type,
                                             const VkDebugUtilsMessengerCallbackDataEXT *data, void *user) {
    tm_log *log = user;
    const char *id = data->pMessageIdName ? data->pMessageIdName : "";
    // The loader's remarks are about the machine's set-up, not about our calls.
    if (!strcmp(id, "Loader Message")) return VK_FALSE;
    if (log->creating_swapchain && (strstr(id, "imageExtent-01274") || strstr(id, "pNext-07781"))) {
        log->extent_complaints++;
        return VK_FALSE;
    }
    tm_count_message(log);
    fprintf(stderr, "Vulkan validation: %s\n", data->pMessage);
    return VK_FALSE;
}

VkDebugUtilsMessengerCreateInfoEXT tm_messenger_info(tm_log *log) {
    return (VkDebugUtilsMessengerCreateInfoEXT){
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                       VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = report,
        .pUserData = log,
    };
}

VkResult tm_create_messenger(VkInstance instance, tm_log *log, VkDebugUtilsMessengerEXT *messenger) {
    PFN_vkCreateDebugUtilsMessengerEXT create =
        (PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT");
    VkDebugUtilsMessengerCreateInfoEXT info = tm_messenger_info(log);
    return create ? create(instance, &info, NULL, messenger) : VK_ERROR_EXTENSION_NOT_PRESENT;
}

void tm_destroy_messenger(VkInstance instance, VkDebugUtilsMessengerEXT messenger) {
    ((PFN_vkDestroyDebugUtilsMessengerEXT)vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"))
        (instance, messenger, NULL);
}
