#pragma once

#include <objbase.h>
#include <wrl/client.h>

namespace mote::win32 {

using Microsoft::WRL::ComPtr;

/// Makes COM usable on the window's thread, for as long as that lives.
inline void start_com() {
    static const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    static_cast<void>(started);
}

} // namespace mote::win32
