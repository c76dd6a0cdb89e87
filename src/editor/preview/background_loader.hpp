#pragma once

#include "core/result.hpp"
#include "gpu/device.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace mote::editor {

/// Work for a BackgroundLoader. It is created and destroyed on the window's thread.
class BackgroundTask {
public:
    /// A task of normal priority interrupts one of low priority, which then starts again later.
    enum class Priority { Low, Normal };

    BackgroundTask() = default;
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    virtual ~BackgroundTask() = default;

    /// Until this is true, the task's results belong to the worker.
    [[nodiscard]] bool is_done() const { return stage_ == Stage::Done; }
    /// Returns the text of an exception that ended the task.
    [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }
    /// Returns the real time since the task was created.
    [[nodiscard]] double seconds() const;

protected:
    /// Runs on the worker's thread. `device` is null if the worker has no OpenGL context.
    virtual void run(gpu::Device* device) = 0;
    /// Does a short step of what is left for the window's thread. Returns whether that was all.
    virtual bool finish_step() { return true; }
    /// Call this often in `run`. It throws if the task is cancelled or interrupted.
    void stop_if_requested() const;

private:
    friend class BackgroundLoader;
    enum class Stage { Queued, Running, Finishing, Done };

    std::atomic<Stage> stage_ = Stage::Queued;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> interrupted_ = false;
    Priority priority_ = Priority::Normal;
    std::optional<std::string> failure_;
    std::chrono::steady_clock::time_point created_at_ = std::chrono::steady_clock::now();
};

/// Runs tasks one at a time on a worker thread, so that the window never waits for a file or for
/// the shader compiler. Call its functions only on the window's thread.
class BackgroundLoader {
public:
    /// Calls its argument with a device whose context shares its objects with the window's.
    using UseContext = std::function<Result<>(const std::function<void(gpu::Device&)>&)>;

    /// Without a context, tasks get no device. `wake` is called on the worker's thread whenever
    /// there is something new for `update` to do.
    explicit BackgroundLoader(
        UseContext use_context = {}, std::function<void()> wake = [] {});
    BackgroundLoader(const BackgroundLoader&) = delete;
    BackgroundLoader& operator=(const BackgroundLoader&) = delete;
    /// This waits for the file or the program that the worker is busy with.
    ~BackgroundLoader();

    /// Releasing the result cancels the task, and does not wait for it.
    template <class Task>
    [[nodiscard]] std::shared_ptr<Task> submit(std::shared_ptr<Task> task,
                                               BackgroundTask::Priority priority) {
        enqueue(task, priority);
        return {task.get(), [task](BackgroundTask* /*same*/) { task->cancelled_ = true; }};
    }

    /// Spends a few hundredths of a second on the tasks that the worker has finished with. Returns
    /// whether any is now done.
    bool update();
    [[nodiscard]] bool needs_update() const;
    /// Returns whether a task of normal priority is not yet done.
    [[nodiscard]] bool is_busy() const;

private:
    using Stage = BackgroundTask::Stage;

    void enqueue(std::shared_ptr<BackgroundTask> task, BackgroundTask::Priority priority);
    /// Waits for a task, and marks it as running. Returns null once the loader is being destroyed.
    [[nodiscard]] BackgroundTask* take_next();
    void work(gpu::Device* device);

    std::function<void()> wake_;
    /// The most urgent come first. Only the window's thread changes the list, so it reads freely.
    std::list<std::shared_ptr<BackgroundTask>> tasks_;
    bool closing_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::thread thread_;
};

} // namespace mote::editor
