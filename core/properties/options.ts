// The members of OpenCL's bit fields and enumerations.

/** `value` is an enumerator's value, or the position of a bit or a struct's field. */
export type Option = readonly [value: number, name: string, label: string];

export const DEVICE_TYPES: Option[] = [
  [0, 'CL_DEVICE_TYPE_DEFAULT', 'Default'],
  [1, 'CL_DEVICE_TYPE_CPU', 'CPU'],
  [2, 'CL_DEVICE_TYPE_GPU', 'GPU'],
  [3, 'CL_DEVICE_TYPE_ACCELERATOR', 'Accelerator'],
  [4, 'CL_DEVICE_TYPE_CUSTOM', 'Custom'],
];

export const FP_CONFIG: Option[] = [
  [0, 'CL_FP_DENORM', 'Denormals'],
  [1, 'CL_FP_INF_NAN', 'Infinity and NANs'],
  [2, 'CL_FP_ROUND_TO_NEAREST', 'Round to nearest'],
  [3, 'CL_FP_ROUND_TO_ZERO', 'Round to zero'],
  [4, 'CL_FP_ROUND_TO_INF', 'Round to infinity'],
  [5, 'CL_FP_FMA', 'IEEE754-2008 fused multiply-add'],
  [6, 'CL_FP_SOFT_FLOAT', 'Support is emulated in software'],
  [7, 'CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT', 'Correctly-rounded divide and sqrt operations'],
];

export const FP_ATOMICS: Option[] = [
  [0, 'CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT', 'global load/store'],
  [1, 'CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT', 'global add'],
  [2, 'CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT', 'global min/max'],
  [16, 'CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT', 'local load/store'],
  [17, 'CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT', 'local add'],
  [18, 'CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT', 'local min/max'],
];

export const PLATFORM_COMMAND_BUFFERS: Option[] = [
  [0, 'CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR', 'universal sync'],
  [1, 'CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR', 'remap queues'],
  [2, 'CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR', 'automatic remap'],
];

export const DOT_INPUTS: Option[] = [
  [0, 'CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR', '4x8-bit packed'],
  [1, 'CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR', '4x8-bit'],
];

export const DOT_ACCELERATION: Option[] = [
  [0, 'signed_accelerated', 'signed'],
  [1, 'unsigned_accelerated', 'unsigned'],
  [2, 'mixed_signedness_accelerated', 'mixed'],
  [3, 'accumulating_saturating_signed_accelerated', 'saturating signed'],
  [4, 'accumulating_saturating_unsigned_accelerated', 'saturating unsigned'],
  [5, 'accumulating_saturating_mixed_signedness_accelerated', 'saturating mixed'],
];

export const ATOMICS: Option[] = [
  [0, 'CL_DEVICE_ATOMIC_ORDER_RELAXED', 'relaxed'],
  [1, 'CL_DEVICE_ATOMIC_ORDER_ACQ_REL', 'acquire/release'],
  [2, 'CL_DEVICE_ATOMIC_ORDER_SEQ_CST', 'sequentially-consistent'],
  [3, 'CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM', 'work-item scope'],
  [4, 'CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP', 'work-group scope'],
  [5, 'CL_DEVICE_ATOMIC_SCOPE_DEVICE', 'device scope'],
  [6, 'CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES', 'all-devices scope'],
];

export const CACHE_TYPES: Option[] = [
  [0, 'CL_NONE', 'None'],
  [1, 'CL_READ_ONLY_CACHE', 'Read-Only'],
  [2, 'CL_READ_WRITE_CACHE', 'Read/Write'],
];

export const LOCAL_MEMORY_TYPES: Option[] = [
  [0, 'CL_NONE', 'None'],
  [1, 'CL_LOCAL', 'Local'],
  [2, 'CL_GLOBAL', 'Global'],
];

export const SVM: Option[] = [
  [0, 'CL_DEVICE_SVM_COARSE_GRAIN_BUFFER', 'Coarse-grained buffer sharing'],
  [1, 'CL_DEVICE_SVM_FINE_GRAIN_BUFFER', 'Fine-grained buffer sharing'],
  [2, 'CL_DEVICE_SVM_FINE_GRAIN_SYSTEM', 'Fine-grained system sharing'],
  [3, 'CL_DEVICE_SVM_ATOMICS', 'Atomics'],
];

export const USM: Option[] = [
  [0, 'CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL', 'USM access'],
  [1, 'CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL', 'USM atomic access'],
  [2, 'CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL', 'USM concurrent access'],
  [3, 'CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL', 'USM concurrent atomic access'],
];

export const EXECUTION: Option[] = [
  [0, 'CL_EXEC_KERNEL', 'Run OpenCL kernels'],
  [1, 'CL_EXEC_NATIVE_KERNEL', 'Run native kernels'],
];

export const QUEUE_PROPERTIES: Option[] = [
  [0, 'CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE', 'Out-of-order execution'],
  [1, 'CL_QUEUE_PROFILING_ENABLE', 'Profiling'],
  [2, 'CL_QUEUE_ON_DEVICE', 'On device'],
  [3, 'CL_QUEUE_ON_DEVICE_DEFAULT', 'Default on device'],
  [29, 'CL_QUEUE_NO_SYNC_OPERATIONS_INTEL', 'No sync operations (Intel)'],
  [31, 'CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL', 'Local thread execution (Intel)'],
];

export const DEVICE_ENQUEUE: Option[] = [
  [0, 'CL_DEVICE_QUEUE_SUPPORTED', 'supported'],
  [1, 'CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT', 'replaceable default queue'],
];

export const COMMAND_BUFFERS: Option[] = [
  [0, 'CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR', 'kernel printf'],
  [1, 'CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR', 'device side enqueue'],
  [2, 'CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR', 'simultaneous use'],
  [3, 'CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR', 'out of order'],
];

export const MUTABLE_DISPATCH: Option[] = [
  [0, 'CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR', 'Global Offset'],
  [1, 'CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR', 'Global Size'],
  [2, 'CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR', 'Local Size'],
  [3, 'CL_MUTABLE_DISPATCH_ARGUMENTS_KHR', 'Arguments'],
  [4, 'CL_MUTABLE_DISPATCH_EXEC_INFO_KHR', 'Exec Info'],
];

export const KERNEL_CLOCKS: Option[] = [
  [0, 'CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR', 'device scope'],
  [1, 'CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR', 'work-group scope'],
  [2, 'CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR', 'sub-group scope'],
];

export const TERMINATION: Option[] = [[0, 'CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR', 'Context']];

export const PARTITIONS: Option[] = [
  [0, 'CL_NONE', 'None'],
  [0x1086, 'CL_DEVICE_PARTITION_EQUALLY', 'equally'],
  [0x1087, 'CL_DEVICE_PARTITION_BY_COUNTS', 'by counts'],
  [0x1088, 'CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN', 'by affinity domain'],
  [0x4052, 'CL_DEVICE_PARTITION_BY_NAMES_INTEL', 'by names (Intel)'],
];

export const PARTITIONS_EXT: Option[] = [
  [0, 'CL_NONE', 'None'],
  [0x4050, 'CL_DEVICE_PARTITION_EQUALLY_EXT', 'equally'],
  [0x4051, 'CL_DEVICE_PARTITION_BY_COUNTS_EXT', 'by counts'],
  [0x4052, 'CL_DEVICE_PARTITION_BY_NAMES_EXT', 'by names'],
  [0x4053, 'CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT', 'by affinity domain'],
];

export const AFFINITIES: Option[] = [
  [0, 'CL_DEVICE_AFFINITY_DOMAIN_NUMA', 'NUMA'],
  [1, 'CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE', 'L4 cache'],
  [2, 'CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE', 'L3 cache'],
  [3, 'CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE', 'L2 cache'],
  [4, 'CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE', 'L1 cache'],
  [5, 'CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE', 'next partitionable'],
];

export const AFFINITIES_EXT: Option[] = [
  [0x1, 'CL_AFFINITY_DOMAIN_L1_CACHE_EXT', 'L1 cache'],
  [0x2, 'CL_AFFINITY_DOMAIN_L2_CACHE_EXT', 'L2 cache'],
  [0x3, 'CL_AFFINITY_DOMAIN_L3_CACHE_EXT', 'L3 cache'],
  [0x4, 'CL_AFFINITY_DOMAIN_L4_CACHE_EXT', 'L4 cache'],
  [0x10, 'CL_AFFINITY_DOMAIN_NUMA_EXT', 'NUMA'],
  [0x100, 'CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT', 'next fissionable'],
];

export const MEMORY_HANDLES: Option[] = [
  [0x2060, 'CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR', 'Opaque FD'],
  [0x2061, 'CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR', 'Opaque Win32'],
  [0x2062, 'CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR', 'Opaque Win32 KMT'],
  [0x2063, 'CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR', 'D3D11 Texture'],
  [0x2064, 'CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR', 'D3D11 Texture KMT'],
  [0x2065, 'CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR', 'D3D12 Heap'],
  [0x2066, 'CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR', 'D3D12 Resource'],
  [0x2067, 'CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR', 'DMA buffer'],
];

export const SEMAPHORE_TYPES: Option[] = [[1, 'CL_SEMAPHORE_TYPE_BINARY_KHR', 'Binary']];

export const SEMAPHORE_HANDLES: Option[] = [
  [0x2055, 'CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR', 'Opaque FD'],
  [0x2056, 'CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR', 'Opaque Win32'],
  [0x2057, 'CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR', 'Opaque Win32 KMT'],
  [0x2058, 'CL_SEMAPHORE_HANDLE_SYNC_FD_KHR', 'Sync FD'],
  [0x2059, 'CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR', 'D3D12 Fence'],
];

export const INTEL_FEATURES: Option[] = [
  [0, 'CL_DEVICE_FEATURE_FLAG_DP4A_INTEL', 'DP4A'],
  [1, 'CL_DEVICE_FEATURE_FLAG_DPAS_INTEL', 'DPAS'],
];

export const INTEL_QUEUE_CAPABILITIES: Option[] = [
  [0, 'CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL', 'create single-queue events'],
  [1, 'CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL', 'create cross-queue events'],
  [2, 'CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL', 'single-queue wait list'],
  [3, 'CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL', 'cross-queue wait list'],
  [8, 'CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL', 'transfer buffer'],
  [9, 'CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL', 'transfer buffer rect'],
  [10, 'CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL', 'map buffer'],
  [11, 'CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL', 'fill buffer'],
  [12, 'CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL', 'transfer image'],
  [13, 'CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL', 'map image'],
  [14, 'CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL', 'fill image'],
  [15, 'CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL', 'transfer buffer to image'],
  [16, 'CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL', 'transfer image to buffer'],
  [24, 'CL_QUEUE_CAPABILITY_MARKER_INTEL', 'marker enqueue'],
  [25, 'CL_QUEUE_CAPABILITY_BARRIER_INTEL', 'barrier enqueue'],
  [26, 'CL_QUEUE_CAPABILITY_KERNEL_INTEL', 'kernel enqueue'],
];

export const INTEL_INTEROPS: Option[] = [
  [0, 'CL_NONE', 'None'],
  [0x2008, 'CL_GL_CONTEXT_KHR', 'GL'],
  [0x2009, 'CL_EGL_DISPLAY_KHR', 'EGL'],
  [0x200a, 'CL_GLX_DISPLAY_KHR', 'GLX'],
  [0x200b, 'CL_WGL_HDC_KHR', 'WGL'],
  [0x200c, 'CL_CGL_SHAREGROUP_KHR', 'CGL'],
  [0x2025, 'CL_CONTEXT_ADAPTER_D3D9_KHR', 'D3D9 (KHR)'],
  [0x2026, 'CL_CONTEXT_ADAPTER_D3D9EX_KHR', 'D3D9Ex (KHR)'],
  [0x2027, 'CL_CONTEXT_ADAPTER_DXVA_KHR', 'DXVA (KHR)'],
  [0x4014, 'CL_CONTEXT_D3D10_DEVICE_KHR', 'D3D10'],
  [0x401d, 'CL_CONTEXT_D3D11_DEVICE_KHR', 'D3D11'],
  [0x4026, 'CL_CONTEXT_D3D9_DEVICE_INTEL', 'D3D9 (INTEL)'],
  [0x4072, 'CL_CONTEXT_D3D9EX_DEVICE_INTEL', 'D3D9Ex (INTEL)'],
  [0x4073, 'CL_CONTEXT_DXVA_DEVICE_INTEL', 'DXVA (INTEL)'],
  [0x4097, 'CL_CONTEXT_VA_API_DISPLAY_INTEL', 'VA-API'],
];

export const ARM_SCHEDULING: Option[] = [
  [0, 'CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM', 'Kernel batching'],
  [1, 'CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM', 'Work-group batch size'],
  [2, 'CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM', 'Work-group batch size modifier'],
  [3, 'CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM', 'Deferred flush'],
  [4, 'CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM', 'Register allocation'],
  [5, 'CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM', 'Warp throttling'],
  [6, 'CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM', 'Compute unit batch queue size'],
];

export const ARM_TERMINATION: Option[] = [
  [0, 'CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM', 'Controlled Success'],
  [1, 'CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM', 'Controlled Failure'],
  [2, 'CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM', 'Query'],
];
