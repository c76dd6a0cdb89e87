#include "gl/stopwatch.hpp"

namespace mote::gl {

void Stopwatch::mark(Device& device, std::string name) {
    marks_.push_back({Object{device, Object::Kind::Query, GL_TIMESTAMP}, std::move(name)});
    device->QueryCounter(marks_.back().query.name(), GL_TIMESTAMP);
    device->Flush(); // A driver that gathers work into batches would stamp a whole batch alike.
}

std::optional<Stopwatch::Seconds> Stopwatch::take() {
    const auto ask = [](const Mark& mark, GLenum what) {
        GLuint64 answer = 0;
        mark.query.device()->GetQueryObjectui64v(mark.query.name(), what, &answer);
        return answer;
    };
    if (idle() || ask(marks_.back(), GL_QUERY_RESULT_AVAILABLE) == GL_FALSE) {
        return {};
    }
    Seconds totals;
    for (std::size_t end = 1; end < marks_.size(); end += 2) {
        const GLuint64 from = ask(marks_[end - 1], GL_QUERY_RESULT);
        const GLuint64 to = ask(marks_[end], GL_QUERY_RESULT);
        totals[marks_[end].name] += to > from ? 1e-9 * static_cast<double>(to - from) : 0;
    }
    marks_.clear();
    return totals;
}

} // namespace mote::gl
