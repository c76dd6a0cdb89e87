#include "editor/viewport/contact_sheet.hpp"

namespace mote::editor {

void ContactSheet::develop(const Order& order, double slice) {
    if (order != order_) {
        order_ = order;
        pictures_.clear();
        begun_ = false;
    }
    if (pictures_.size() == order.effects.size()) {
        return;
    }
    Transport& transport = preview_.transport;
    transport.playing = false;
    transport.checkpoint_budget = 0;
    if (!std::exchange(begun_, true)) {
        preview_.show(order.effects[pictures_.size()], order.folder, order.consent);
        preview_.advance(0, 0);
        transport.seek(order.seconds);
    }
    preview_.advance(slice, slice);
    if (!transport.at_rest()) {
        return;
    }
    if (const gl::Texture* picture = preview_.picture(order.camera, order.size, order.staging)) {
        pictures_.push_back(gl::if_there_is_room([&] {
            gl::Texture copy{preview_.device(), gl::Pixel::Byte, order.size};
            copy.copy_from(*picture);
            return copy;
        }));
        begun_ = false;
    }
}

} // namespace mote::editor
