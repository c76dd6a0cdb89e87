#include "gpu/device.hpp"

#include "compiler/glsl.hpp"
#include "gpu/program.hpp"

namespace mote::gpu {

Device::Device(std::unique_ptr<Backend> backend)
    : backend_(std::move(backend)), limits_(backend_->limits()), features_(backend_->features()),
      queue_(features_) {
    uses_geometry_shaders = features_.geometry_shaders;
}

Device::~Device() {
    programs_.clear();
}

Device::CachedProgram& Device::find_or_compile(const ProgramSource& source,
                                               std::string_view binary) {
    auto found = programs_.find(source);
    if (on_program_request) {
        on_program_request(found != programs_.end() ? found->second.program.get() : nullptr);
    }
    if (found == programs_.end()) {
        std::map<std::uint64_t, Programs::iterator> unused;
        for (auto cached = programs_.begin(); cached != programs_.end(); ++cached) {
            if (!cached->second.permanent && cached->second.program.use_count() == 1) {
                unused.emplace(cached->second.last_used, cached);
            }
        }
        for (; unused.size() > max_unused_programs; unused.erase(unused.begin())) {
            programs_.erase(unused.begin()->second);
        }
        const auto program = std::make_shared<const Program>(*this, source);
        if (deferred_programs == nullptr) {
            program->link(binary); // One that fails is not cached.
        }
        found = programs_.emplace(source, CachedProgram{program}).first;
    }
    found->second.last_used = ++use_counter_;
    if (recording != nullptr) {
        recording->try_emplace(found->second.program.get());
    }
    if (deferred_programs != nullptr) {
        deferred_programs->push_back(found->second.program);
    } else {
        found->second.program->link();
    }
    return found->second;
}

const Program& Device::program(const ProgramSource& source) {
    CachedProgram& cached = find_or_compile(source);
    cached.permanent = true;
    return *cached.program;
}

SharedProgram Device::shared_program(const ProgramSource& source, std::string_view binary) {
    return find_or_compile(source, binary).program;
}

const Program& Device::clear_program() {
    if (clear_program_ == nullptr) {
        clear_program_ = &program(assemble({"clear.comp"}));
    }
    return *clear_program_;
}

void Device::submit(Command command) {
    constexpr std::size_t max_queued = 4096; // A long seek must not hold all of its steps.
    if (recording != nullptr) {
        return;
    }
    queue_.add(std::move(command));
    if (open_batches_ == 0 || queue_.size() >= max_queued) {
        flush();
    }
}

void Device::flush() {
    if (queue_.size() > 0) {
        counters.barriers += queue_.flush(*backend_);
    }
}

} // namespace mote::gpu
