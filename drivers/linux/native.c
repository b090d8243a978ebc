/* The few system calls that Node cannot make. drivers/linux/native.ts describes each function. */
#define _GNU_SOURCE
#include <errno.h>
#include <link.h>
#include <linux/can.h>
#include <linux/can/raw.h>
#include <malloc.h>
#include <net/if.h>
#include <node_api.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <uv.h>

#define ARGUMENTS(count)  \
  napi_value argv[count]; \
  size_t argc = count;    \
  napi_get_cb_info(env, info, &argc, argv, NULL, NULL)

static napi_value fail(napi_env env, int error) {
  napi_throw_error(env, uv_err_name(-error), strerror(error));
  return NULL;
}

static napi_value close_and_fail(napi_env env, int fd) {
  int error = errno;
  if (fd >= 0) close(fd);
  return fail(env, error);
}

static napi_value number(napi_env env, int value) {
  napi_value result;
  napi_create_int32(env, value, &result);
  return result;
}

static napi_value send_datagram(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  void *path, *data;
  size_t path_bytes, data_bytes;
  if (napi_get_buffer_info(env, argv[0], &path, &path_bytes) || napi_get_buffer_info(env, argv[1], &data, &data_bytes))
    return fail(env, EINVAL);
  if (path_bytes > sizeof address.sun_path) return fail(env, ENAMETOOLONG);
  memcpy(address.sun_path, path, path_bytes);
  socklen_t length = offsetof(struct sockaddr_un, sun_path) + path_bytes;
  int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  if (fd < 0 || sendto(fd, data, data_bytes, MSG_NOSIGNAL, (struct sockaddr *)&address, length) < 0)
    return close_and_fail(env, fd);
  close(fd);
  return NULL;
}

static napi_value open_can(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  char name[IFNAMSIZ];
  void *filters;
  size_t filter_bytes;
  const int on = 1;
  if (napi_get_value_string_utf8(env, argv[0], name, sizeof name, NULL) ||
      napi_get_buffer_info(env, argv[1], &filters, &filter_bytes))
    return fail(env, EINVAL);
  struct sockaddr_can address = {.can_family = AF_CAN, .can_ifindex = if_nametoindex(name)};
  if (address.can_ifindex == 0) return fail(env, ENODEV);
  int fd = socket(AF_CAN, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, CAN_RAW);
  if (fd < 0 || setsockopt(fd, SOL_CAN_RAW, CAN_RAW_FD_FRAMES, &on, sizeof on) ||
      setsockopt(fd, SOL_CAN_RAW, CAN_RAW_FILTER, filters, filter_bytes) ||
      bind(fd, (struct sockaddr *)&address, sizeof address))
    return close_and_fail(env, fd);
  return number(env, fd);
}

static napi_value receive(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  int fd;
  void *data;
  size_t bytes;
  if (napi_get_value_int32(env, argv[0], &fd) || napi_get_buffer_info(env, argv[1], &data, &bytes))
    return fail(env, EINVAL);
  ssize_t received = recv(fd, data, bytes, MSG_DONTWAIT);
  return received >= 0 || errno == EAGAIN ? number(env, received > 0 ? received : 0) : fail(env, errno);
}

typedef struct {
  uv_poll_t poll;
  napi_env env;
  napi_ref callback;
} watch_t;

static void on_readable(uv_poll_t *poll, int status, int events) {
  (void)status, (void)events;
  watch_t *watch = (watch_t *)poll;
  napi_env env = watch->env;
  napi_handle_scope scope;
  napi_value callback, global, error;
  uv_poll_stop(poll);
  napi_open_handle_scope(env, &scope);
  napi_get_reference_value(env, watch->callback, &callback);
  napi_get_global(env, &global);
  if (napi_make_callback(env, NULL, global, callback, 0, NULL, NULL) == napi_pending_exception) {
    napi_get_and_clear_last_exception(env, &error);
    napi_fatal_exception(env, error);
  }
  napi_close_handle_scope(env, scope);
}

static napi_value start_watch(napi_env env, napi_callback_info info) {
  ARGUMENTS(2);
  int fd;
  uv_loop_t *loop;
  napi_value handle;
  if (napi_get_value_int32(env, argv[0], &fd) || napi_get_uv_event_loop(env, &loop)) return fail(env, EINVAL);
  watch_t *watch = calloc(1, sizeof *watch);
  int error = watch ? uv_poll_init(loop, &watch->poll, fd) : -ENOMEM;
  if (error) {
    free(watch);
    return fail(env, -error);
  }
  watch->env = env;
  napi_create_reference(env, argv[1], 1, &watch->callback);
  uv_poll_start(&watch->poll, UV_READABLE, on_readable);
  napi_create_external(env, watch, NULL, NULL, &handle);
  return handle;
}

static void free_watch(uv_handle_t *handle) { free(handle); }

static napi_value end_watch(napi_env env, napi_callback_info info) {
  ARGUMENTS(1);
  watch_t *watch;
  if (napi_get_value_external(env, argv[0], (void **)&watch)) return fail(env, EINVAL);
  napi_delete_reference(env, watch->callback);
  uv_close((uv_handle_t *)&watch->poll, free_watch);
  return NULL;
}

static napi_value trim_heap(napi_env env, napi_callback_info info) {
  (void)env, (void)info;
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  return NULL;
}

static int drop_if_named(struct dl_phdr_info *library, size_t size, void *name) {
  (void)size;
  if (!strstr(library->dlpi_name, name)) return 0;
  const uintptr_t in_page = sysconf(_SC_PAGESIZE) - 1;
  for (int i = 0; i < library->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &library->dlpi_phdr[i];
    /* Whole pages only: a part of one may be shared with data that has been written. */
    uintptr_t start = library->dlpi_addr + segment->p_vaddr, end = (start + segment->p_filesz) & ~in_page;
    start = (start + in_page) & ~in_page;
    if (segment->p_type == PT_LOAD && !(segment->p_flags & PF_W) && start < end)
      madvise((void *)start, end - start, MADV_DONTNEED);
  }
  return 0;
}

static napi_value drop_library(napi_env env, napi_callback_info info) {
  ARGUMENTS(1);
  char name[256];
  if (napi_get_value_string_utf8(env, argv[0], name, sizeof name, NULL)) return fail(env, EINVAL);
  dl_iterate_phdr(drop_if_named, name);
  return NULL;
}

NAPI_MODULE_INIT() {
  const napi_property_descriptor functions[] = {
      {.utf8name = "sendDatagram", .method = send_datagram}, {.utf8name = "openCan", .method = open_can},
      {.utf8name = "receive", .method = receive},            {.utf8name = "startWatch", .method = start_watch},
      {.utf8name = "endWatch", .method = end_watch},         {.utf8name = "trimHeap", .method = trim_heap},
      {.utf8name = "dropLibrary", .method = drop_library},
  };
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
