#include "gl/object.hpp"

#include <fmt/core.h>

#include <utility>

namespace mote::gl {

Object::Object(Device& device, Kind kind, GLenum target) : device_(&device), kind_(kind) {
    switch (kind) {
    case Kind::Buffer: device->CreateBuffers(1, &name_); break;
    case Kind::Texture: device->CreateTextures(target, 1, &name_); break;
    case Kind::Framebuffer: device->CreateFramebuffers(1, &name_); break;
    case Kind::Shader: name_ = device->CreateShader(target); break;
    case Kind::Program: name_ = device->CreateProgram(); break;
    case Kind::Query: device->CreateQueries(target, 1, &name_); break;
    case Kind::Sampler: device->CreateSamplers(1, &name_); break;
    }
}

Object::~Object() {
    if (device_ == nullptr) {
        return;
    }
    Device& device = *device_;
    device.bytes_ -= bytes_;
    switch (kind_) {
    case Kind::Buffer: device->DeleteBuffers(1, &name_); break;
    case Kind::Texture: device->DeleteTextures(1, &name_); break;
    case Kind::Framebuffer: device->DeleteFramebuffers(1, &name_); break;
    case Kind::Shader: device->DeleteShader(name_); break;
    case Kind::Program: device->DeleteProgram(name_); break;
    case Kind::Query: device->DeleteQueries(1, &name_); break;
    case Kind::Sampler: device->DeleteSamplers(1, &name_); break;
    }
}

void Object::confirm_storage(std::size_t bytes) {
    if (device()->GetError() == GL_OUT_OF_MEMORY) {
        throw DeviceError(fmt::format("the GPU has no room for {} MiB more", (bytes >> 20U) + 1));
    }
    bytes_ = bytes;
    device_->bytes_ += bytes;
}

void Object::swap(Object& other) noexcept {
    std::swap(device_, other.device_);
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    std::swap(bytes_, other.bytes_);
}

} // namespace mote::gl
