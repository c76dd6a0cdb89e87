#include "editor/preview/background_loader.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

struct TaskStopped : std::exception {};

} // namespace

double BackgroundTask::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - created_at_).count();
}

void BackgroundTask::stop_if_requested() const {
    if (cancelled_ || interrupted_) {
        throw TaskStopped{};
    }
}

BackgroundLoader::BackgroundLoader(UseContext use_context, std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this, use_context = std::move(use_context)] {
          if (!use_context || !use_context([&](gpu::Device& device) { work(&device); })) {
              work(nullptr);
          }
      }) {}

BackgroundLoader::~BackgroundLoader() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
        for (const auto& task : tasks_) {
            task->cancelled_ = true;
        }
    }
    changed_.notify_one();
    thread_.join();
}

void BackgroundLoader::enqueue(std::shared_ptr<BackgroundTask> task,
                               BackgroundTask::Priority priority) {
    const std::scoped_lock lock{mutex_};
    task->priority_ = priority;
    const auto less_urgent =
        std::ranges::find_if(tasks_, [&](const auto& one) { return one->priority_ < priority; });
    std::for_each(less_urgent, tasks_.end(), [](const auto& one) { one->interrupted_ = true; });
    tasks_.insert(less_urgent, std::move(task));
    changed_.notify_one();
}

BackgroundTask* BackgroundLoader::take_next() {
    std::unique_lock lock{mutex_};
    for (; !closing_; changed_.wait(lock)) {
        for (const auto& task : tasks_) {
            if (task->stage_ == Stage::Queued) {
                task->stage_ = Stage::Running;
                task->interrupted_ = false;
                return task.get();
            }
        }
    }
    return nullptr;
}

void BackgroundLoader::work(gpu::Device* device) {
    while (BackgroundTask* task = take_next()) {
        Stage next = Stage::Finishing;
        try {
            task->stop_if_requested();
            task->run(device);
        } catch (const TaskStopped&) {
            next = task->cancelled_ ? Stage::Finishing : Stage::Queued;
        } catch (const std::exception& error) {
            task->failure_ = error.what();
        }
        task->stage_ = next;
        wake_();
    }
}

bool BackgroundLoader::update() {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 20ms;
    const auto finishes = [&](BackgroundTask& task) {
        try {
            while (!task.cancelled_ && !task.failure_) {
                if (std::chrono::steady_clock::now() > deadline) {
                    return false;
                }
                if (task.finish_step()) {
                    break;
                }
            }
        } catch (const gpu::DeviceError& error) {
            task.failure_ = error.what();
        }
        return true;
    };
    for (const auto& task : tasks_) {
        if (task->stage_ == Stage::Finishing && finishes(*task)) {
            task->stage_ = Stage::Done;
        }
    }
    const std::scoped_lock lock{mutex_};
    return std::erase_if(tasks_, [](const auto& task) { return task->is_done(); }) > 0;
}

bool BackgroundLoader::needs_update() const {
    return std::ranges::any_of(tasks_,
                               [](const auto& task) { return task->stage_ == Stage::Finishing; });
}

bool BackgroundLoader::is_busy() const {
    return !tasks_.empty() && tasks_.front()->priority_ == BackgroundTask::Priority::Normal;
}

} // namespace mote::editor
