#pragma once

#include "gpu/command_queue.hpp"
#include "gpu/pipeline_state.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace mote::gpu {

class Profile;
class GpuTimer;

using SharedProgram = std::shared_ptr<const Program>;

/// Running totals of the work that a device has been given.
struct Counters {
    std::uint64_t dispatches = 0;
    std::uint64_t draws = 0;
    std::uint64_t full_screen_passes = 0; ///< The draws that cover their whole target.
    std::uint64_t barriers = 0;
    std::uint64_t uploads = 0;
    std::uint64_t uploaded_bytes = 0;
    std::uint64_t allocated_bytes = 0;
    std::uint64_t compiled_programs = 0; ///< Those loaded as binaries are not counted.
};

/// One GPU, through a backend. The device must outlive every object that is created with it.
class Device {
public:
    explicit Device(std::unique_ptr<Backend> backend);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// Any commands that a Batch holds run first.
    Backend& backend() {
        flush();
        return *backend_;
    }
    /// Runs the command, unless a Batch is open.
    void submit(Command command);
    void flush();
    /// Waits until the GPU has run every command.
    void finish() { backend().finish(); }

    [[nodiscard]] std::string name() const { return backend_->name(); }
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] const Features& features() const { return features_; }
    [[nodiscard]] bool is_validating() const { return backend_->is_validating(); }

    /// Compiles a source the first time that it is requested, and caches the program permanently.
    [[nodiscard]] const Program& program(const ProgramSource& source);
    /// Like `program`, for generated sources, whose number is unbounded. The program is cached
    /// while it is referenced, and for a time afterward. See Program::link for `binary`.
    [[nodiscard]] SharedProgram shared_program(const ProgramSource& source,
                                               std::string_view binary = {});

    struct CachedProgram {
        SharedProgram program;
        std::uint64_t last_used = 0;
        bool permanent = false;
    };
    using Programs = std::map<ProgramSource, CachedProgram>;
    [[nodiscard]] const Programs& programs() const { return programs_; }
    /// Caching unused programs makes an undo quick.
    std::size_t max_unused_programs = 256;

    /// It starts as what the device has. Change it only while no renderer exists.
    bool uses_geometry_shaders = false;
    /// Whether a small emitter's step is one dispatch. Separate ones compile in half the time.
    bool fuses_passes = true;

    /// While this is set, a program that is requested is added to it instead of being linked.
    std::vector<SharedProgram>* deferred_programs = nullptr;
    /// While this is set, that many programs may run for the first time. Every pass from the next
    /// such program on is dropped, and this is then negative.
    std::optional<int> first_runs_left;
    /// Each program that was requested, with the states of its passes.
    using Recording = std::map<const Program*, std::vector<PipelineState>>;
    /// While this is set, programs and passes are added to it. No command runs, and new buffers get
    /// next to no memory.
    Recording* recording = nullptr;
    /// If this is set, it is called for each program that is requested, with null for one that is
    /// not cached. It may throw to refuse the request.
    std::function<void(const Program*)> on_program_request;
    [[nodiscard]] const Program& clear_program();

    /// Returns the total size of Mote's buffers and textures.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    Counters counters;

    /// While this is set, it times every `GpuTimerScope`.
    GpuTimer* gpu_timer = nullptr;
    Profile* profile = nullptr;

private:
    friend class Batch;
    template <class Handle>
    friend class Resource;

    CachedProgram& find_or_compile(const ProgramSource& source, std::string_view binary = {});

    std::unique_ptr<Backend> backend_;
    Limits limits_;
    Features features_;
    CommandQueue queue_;
    int open_batches_ = 0;
    std::atomic<std::size_t> bytes_ = 0; ///< Another thread may transfer a resource here.
    Programs programs_;
    const Program* clear_program_ = nullptr;
    std::uint64_t use_counter_ = 0;
};

/// Holds back a device's commands until the end of a scope, so that independent ones share their
/// barriers. Batches may be nested.
class Batch {
public:
    explicit Batch(Device& device) : device_(device) { ++device.open_batches_; }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() {
        if (--device_.open_batches_ == 0) {
            device_.flush();
        }
    }

private:
    Device& device_;
};

} // namespace mote::gpu
