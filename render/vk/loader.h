// Vulkan is loaded at run time, so that the program starts where it is missing. Each function
// that the package calls is listed here, and gets a wrapper of its own name, since cgo cannot
// call through a pointer.
#define VK_NO_PROTOTYPES
#include <vulkan/vulkan.h>

// The result, the name, the number of parameters, and their types.
#define TM_FUNCTIONS(X) \
    X(VkResult, vkAcquireNextImageKHR, 6, VkDevice, VkSwapchainKHR, uint64_t, VkSemaphore, VkFence, uint32_t *) \
    X(VkResult, vkAllocateCommandBuffers, 3, VkDevice, const VkCommandBufferAllocateInfo *, VkCommandBuffer *) \
    X(VkResult, vkAllocateDescriptorSets, 3, VkDevice, const VkDescriptorSetAllocateInfo *, VkDescriptorSet *) \
    X(VkResult, vkAllocateMemory, 4, VkDevice, const VkMemoryAllocateInfo *, const VkAllocationCallbacks *, VkDeviceMemory *) \
    X(VkResult, vkBeginCommandBuffer, 2, VkCommandBuffer, const VkCommandBufferBeginInfo *) \
    X(VkResult, vkBindBufferMemory, 4, VkDevice, VkBuffer, VkDeviceMemory, VkDeviceSize) \
    X(VkResult, vkBindImageMemory, 4, VkDevice, VkImage, VkDeviceMemory, VkDeviceSize) \
    X(void, vkCmdBeginRenderPass, 3, VkCommandBuffer, const VkRenderPassBeginInfo *, VkSubpassContents) \
    X(void, vkCmdBindDescriptorSets, 8, VkCommandBuffer, VkPipelineBindPoint, VkPipelineLayout, uint32_t, uint32_t, const VkDescriptorSet *, uint32_t, const uint32_t *) \
    X(void, vkCmdBindIndexBuffer, 4, VkCommandBuffer, VkBuffer, VkDeviceSize, VkIndexType) \
    X(void, vkCmdBindPipeline, 3, VkCommandBuffer, VkPipelineBindPoint, VkPipeline) \
    X(void, vkCmdBindVertexBuffers, 5, VkCommandBuffer, uint32_t, uint32_t, const VkBuffer *, const VkDeviceSize *) \
    X(void, vkCmdCopyBuffer, 5, VkCommandBuffer, VkBuffer, VkBuffer, uint32_t, const VkBufferCopy *) \
    X(void, vkCmdCopyBufferToImage, 6, VkCommandBuffer, VkBuffer, VkImage, VkImageLayout, uint32_t, const VkBufferImageCopy *) \
    X(void, vkCmdCopyImage, 7, VkCommandBuffer, VkImage, VkImageLayout, VkImage, VkImageLayout, uint32_t, const VkImageCopy *) \
    X(void, vkCmdCopyImageToBuffer, 6, VkCommandBuffer, VkImage, VkImageLayout, VkBuffer, uint32_t, const VkBufferImageCopy *) \
    X(void, vkCmdDispatch, 4, VkCommandBuffer, uint32_t, uint32_t, uint32_t) \
    X(void, vkCmdDraw, 5, VkCommandBuffer, uint32_t, uint32_t, uint32_t, uint32_t) \
    X(void, vkCmdDrawIndexed, 6, VkCommandBuffer, uint32_t, uint32_t, uint32_t, int32_t, uint32_t) \
    X(void, vkCmdDrawIndexedIndirect, 5, VkCommandBuffer, VkBuffer, VkDeviceSize, uint32_t, uint32_t) \
    X(void, vkCmdDrawIndirect, 5, VkCommandBuffer, VkBuffer, VkDeviceSize, uint32_t, uint32_t) \
    X(void, vkCmdEndRenderPass, 1, VkCommandBuffer) \
    X(void, vkCmdPipelineBarrier, 10, VkCommandBuffer, VkPipelineStageFlags, VkPipelineStageFlags, VkDependencyFlags, uint32_t, const VkMemoryBarrier *, uint32_t, const VkBufferMemoryBarrier *, uint32_t, const VkImageMemoryBarrier *) \
    X(void, vkCmdPushConstants, 6, VkCommandBuffer, VkPipelineLayout, VkShaderStageFlags, uint32_t, uint32_t, const void *) \
    X(void, vkCmdResetQueryPool, 4, VkCommandBuffer, VkQueryPool, uint32_t, uint32_t) \
    X(void, vkCmdSetScissor, 4, VkCommandBuffer, uint32_t, uint32_t, const VkRect2D *) \
    X(void, vkCmdSetViewport, 4, VkCommandBuffer, uint32_t, uint32_t, const VkViewport *) \
    X(void, vkCmdWriteTimestamp, 4, VkCommandBuffer, VkPipelineStageFlagBits, VkQueryPool, uint32_t) \
    X(VkResult, vkCreateBuffer, 4, VkDevice, const VkBufferCreateInfo *, const VkAllocationCallbacks *, VkBuffer *) \
    X(VkResult, vkCreateCommandPool, 4, VkDevice, const VkCommandPoolCreateInfo *, const VkAllocationCallbacks *, VkCommandPool *) \
    X(VkResult, vkCreateComputePipelines, 6, VkDevice, VkPipelineCache, uint32_t, const VkComputePipelineCreateInfo *, const VkAllocationCallbacks *, VkPipeline *) \
    X(VkResult, vkCreateDescriptorPool, 4, VkDevice, const VkDescriptorPoolCreateInfo *, const VkAllocationCallbacks *, VkDescriptorPool *) \
    X(VkResult, vkCreateDescriptorSetLayout, 4, VkDevice, const VkDescriptorSetLayoutCreateInfo *, const VkAllocationCallbacks *, VkDescriptorSetLayout *) \
    X(VkResult, vkCreateDevice, 4, VkPhysicalDevice, const VkDeviceCreateInfo *, const VkAllocationCallbacks *, VkDevice *) \
    X(VkResult, vkCreateFence, 4, VkDevice, const VkFenceCreateInfo *, const VkAllocationCallbacks *, VkFence *) \
    X(VkResult, vkCreateFramebuffer, 4, VkDevice, const VkFramebufferCreateInfo *, const VkAllocationCallbacks *, VkFramebuffer *) \
    X(VkResult, vkCreateGraphicsPipelines, 6, VkDevice, VkPipelineCache, uint32_t, const VkGraphicsPipelineCreateInfo *, const VkAllocationCallbacks *, VkPipeline *) \
    X(VkResult, vkCreateImage, 4, VkDevice, const VkImageCreateInfo *, const VkAllocationCallbacks *, VkImage *) \
    X(VkResult, vkCreateImageView, 4, VkDevice, const VkImageViewCreateInfo *, const VkAllocationCallbacks *, VkImageView *) \
    X(VkResult, vkCreateInstance, 3, const VkInstanceCreateInfo *, const VkAllocationCallbacks *, VkInstance *) \
    X(VkResult, vkCreatePipelineCache, 4, VkDevice, const VkPipelineCacheCreateInfo *, const VkAllocationCallbacks *, VkPipelineCache *) \
    X(VkResult, vkCreatePipelineLayout, 4, VkDevice, const VkPipelineLayoutCreateInfo *, const VkAllocationCallbacks *, VkPipelineLayout *) \
    X(VkResult, vkCreateQueryPool, 4, VkDevice, const VkQueryPoolCreateInfo *, const VkAllocationCallbacks *, VkQueryPool *) \
    X(VkResult, vkCreateRenderPass, 4, VkDevice, const VkRenderPassCreateInfo *, const VkAllocationCallbacks *, VkRenderPass *) \
    X(VkResult, vkCreateSampler, 4, VkDevice, const VkSamplerCreateInfo *, const VkAllocationCallbacks *, VkSampler *) \
    X(VkResult, vkCreateSemaphore, 4, VkDevice, const VkSemaphoreCreateInfo *, const VkAllocationCallbacks *, VkSemaphore *) \
    X(VkResult, vkCreateShaderModule, 4, VkDevice, const VkShaderModuleCreateInfo *, const VkAllocationCallbacks *, VkShaderModule *) \
    X(VkResult, vkCreateSwapchainKHR, 4, VkDevice, const VkSwapchainCreateInfoKHR *, const VkAllocationCallbacks *, VkSwapchainKHR *) \
    X(void, vkDestroyBuffer, 3, VkDevice, VkBuffer, const VkAllocationCallbacks *) \
    X(void, vkDestroyCommandPool, 3, VkDevice, VkCommandPool, const VkAllocationCallbacks *) \
    X(void, vkDestroyDescriptorPool, 3, VkDevice, VkDescriptorPool, const VkAllocationCallbacks *) \
    X(void, vkDestroyDescriptorSetLayout, 3, VkDevice, VkDescriptorSetLayout, const VkAllocationCallbacks *) \
    X(void, vkDestroyDevice, 2, VkDevice, const VkAllocationCallbacks *) \
    X(void, vkDestroyFence, 3, VkDevice, VkFence, const VkAllocationCallbacks *) \
    X(void, vkDestroyFramebuffer, 3, VkDevice, VkFramebuffer, const VkAllocationCallbacks *) \
    X(void, vkDestroyImage, 3, VkDevice, VkImage, const VkAllocationCallbacks *) \
    X(void, vkDestroyImageView, 3, VkDevice, VkImageView, const VkAllocationCallbacks *) \
    X(void, vkDestroyInstance, 2, VkInstance, const VkAllocationCallbacks *) \
    X(void, vkDestroyPipeline, 3, VkDevice, VkPipeline, const VkAllocationCallbacks *) \
    X(void, vkDestroyPipelineCache, 3, VkDevice, VkPipelineCache, const VkAllocationCallbacks *) \
    X(void, vkDestroyPipelineLayout, 3, VkDevice, VkPipelineLayout, const VkAllocationCallbacks *) \
    X(void, vkDestroyQueryPool, 3, VkDevice, VkQueryPool, const VkAllocationCallbacks *) \
    X(void, vkDestroyRenderPass, 3, VkDevice, VkRenderPass, const VkAllocationCallbacks *) \
    X(void, vkDestroySampler, 3, VkDevice, VkSampler, const VkAllocationCallbacks *) \
    X(void, vkDestroySemaphore, 3, VkDevice, VkSemaphore, const VkAllocationCallbacks *) \
    X(void, vkDestroyShaderModule, 3, VkDevice, VkShaderModule, const VkAllocationCallbacks *) \
    X(void, vkDestroySurfaceKHR, 3, VkInstance, VkSurfaceKHR, const VkAllocationCallbacks *) \
    X(void, vkDestroySwapchainKHR, 3, VkDevice, VkSwapchainKHR, const VkAllocationCallbacks *) \
    X(VkResult, vkDeviceWaitIdle, 1, VkDevice) \
    X(VkResult, vkEndCommandBuffer, 1, VkCommandBuffer) \
    X(VkResult, vkEnumerateDeviceExtensionProperties, 4, VkPhysicalDevice, const char *, uint32_t *, VkExtensionProperties *) \
    X(VkResult, vkEnumerateInstanceExtensionProperties, 3, const char *, uint32_t *, VkExtensionProperties *) \
    X(VkResult, vkEnumerateInstanceLayerProperties, 2, uint32_t *, VkLayerProperties *) \
    X(VkResult, vkEnumeratePhysicalDevices, 3, VkInstance, uint32_t *, VkPhysicalDevice *) \
    X(void, vkFreeMemory, 3, VkDevice, VkDeviceMemory, const VkAllocationCallbacks *) \
    X(void, vkGetBufferMemoryRequirements, 3, VkDevice, VkBuffer, VkMemoryRequirements *) \
    X(PFN_vkVoidFunction, vkGetDeviceProcAddr, 2, VkDevice, const char *) \
    X(void, vkGetDeviceQueue, 4, VkDevice, uint32_t, uint32_t, VkQueue *) \
    X(void, vkGetImageMemoryRequirements, 3, VkDevice, VkImage, VkMemoryRequirements *) \
    X(PFN_vkVoidFunction, vkGetInstanceProcAddr, 2, VkInstance, const char *) \
    X(void, vkGetPhysicalDeviceFeatures2, 2, VkPhysicalDevice, VkPhysicalDeviceFeatures2 *) \
    X(void, vkGetPhysicalDeviceFormatProperties, 3, VkPhysicalDevice, VkFormat, VkFormatProperties *) \
    X(void, vkGetPhysicalDeviceMemoryProperties, 2, VkPhysicalDevice, VkPhysicalDeviceMemoryProperties *) \
    X(void, vkGetPhysicalDeviceMemoryProperties2, 2, VkPhysicalDevice, VkPhysicalDeviceMemoryProperties2 *) \
    X(void, vkGetPhysicalDeviceProperties, 2, VkPhysicalDevice, VkPhysicalDeviceProperties *) \
    X(void, vkGetPhysicalDeviceProperties2, 2, VkPhysicalDevice, VkPhysicalDeviceProperties2 *) \
    X(void, vkGetPhysicalDeviceQueueFamilyProperties, 3, VkPhysicalDevice, uint32_t *, VkQueueFamilyProperties *) \
    X(VkResult, vkGetPhysicalDeviceSurfaceCapabilitiesKHR, 3, VkPhysicalDevice, VkSurfaceKHR, VkSurfaceCapabilitiesKHR *) \
    X(VkResult, vkGetPhysicalDeviceSurfaceFormatsKHR, 4, VkPhysicalDevice, VkSurfaceKHR, uint32_t *, VkSurfaceFormatKHR *) \
    X(VkResult, vkGetPhysicalDeviceSurfacePresentModesKHR, 4, VkPhysicalDevice, VkSurfaceKHR, uint32_t *, VkPresentModeKHR *) \
    X(VkResult, vkGetPhysicalDeviceSurfaceSupportKHR, 4, VkPhysicalDevice, uint32_t, VkSurfaceKHR, VkBool32 *) \
    X(VkResult, vkGetPipelineCacheData, 4, VkDevice, VkPipelineCache, size_t *, void *) \
    X(VkResult, vkGetQueryPoolResults, 8, VkDevice, VkQueryPool, uint32_t, uint32_t, size_t, void *, VkDeviceSize, VkQueryResultFlags) \
    X(VkResult, vkGetSwapchainImagesKHR, 4, VkDevice, VkSwapchainKHR, uint32_t *, VkImage *) \
    X(VkResult, vkMapMemory, 6, VkDevice, VkDeviceMemory, VkDeviceSize, VkDeviceSize, VkMemoryMapFlags, void * *) \
    X(VkResult, vkQueuePresentKHR, 2, VkQueue, const VkPresentInfoKHR *) \
    X(VkResult, vkQueueSubmit, 4, VkQueue, uint32_t, const VkSubmitInfo *, VkFence) \
    X(VkResult, vkResetFences, 3, VkDevice, uint32_t, const VkFence *) \
    X(void, vkUpdateDescriptorSets, 5, VkDevice, uint32_t, const VkWriteDescriptorSet *, uint32_t, const VkCopyDescriptorSet *) \
    X(VkResult, vkWaitForFences, 5, VkDevice, uint32_t, const VkFence *, VkBool32, uint64_t)

#define TM_PARAMETERS_1(t) t a1
#define TM_PARAMETERS_2(t, ...) t a2, TM_PARAMETERS_1(__VA_ARGS__)
#define TM_PARAMETERS_3(t, ...) t a3, TM_PARAMETERS_2(__VA_ARGS__)
#define TM_PARAMETERS_4(t, ...) t a4, TM_PARAMETERS_3(__VA_ARGS__)
#define TM_PARAMETERS_5(t, ...) t a5, TM_PARAMETERS_4(__VA_ARGS__)
#define TM_PARAMETERS_6(t, ...) t a6, TM_PARAMETERS_5(__VA_ARGS__)
#define TM_PARAMETERS_7(t, ...) t a7, TM_PARAMETERS_6(__VA_ARGS__)
#define TM_PARAMETERS_8(t, ...) t a8, TM_PARAMETERS_7(__VA_ARGS__)
#define TM_PARAMETERS_9(t, ...) t a9, TM_PARAMETERS_8(__VA_ARGS__)
#define TM_PARAMETERS_10(t, ...) t a10, TM_PARAMETERS_9(__VA_ARGS__)

#define TM_ARGUMENTS_1 a1
#define TM_ARGUMENTS_2 a2, TM_ARGUMENTS_1
#define TM_ARGUMENTS_3 a3, TM_ARGUMENTS_2
#define TM_ARGUMENTS_4 a4, TM_ARGUMENTS_3
#define TM_ARGUMENTS_5 a5, TM_ARGUMENTS_4
#define TM_ARGUMENTS_6 a6, TM_ARGUMENTS_5
#define TM_ARGUMENTS_7 a7, TM_ARGUMENTS_6
#define TM_ARGUMENTS_8 a8, TM_ARGUMENTS_7
#define TM_ARGUMENTS_9 a9, TM_ARGUMENTS_8
#define TM_ARGUMENTS_10 a10, TM_ARGUMENTS_9

#define TM_WRAP(result, name, n, ...) \
    extern PFN_##name tm_##name; \
    static inline result name(TM_PARAMETERS_##n(__VA_ARGS__)) { return tm_##name(TM_ARGUMENTS_##n); }
TM_FUNCTIONS(TM_WRAP)

// tm_load finds every function in a library. It returns NULL, or the name of what is missing.
const char *tm_load(const char *library);
