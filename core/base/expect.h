#pragma once

/// States a precondition, in every kind of build. Breaking one is a bug in Daub. It throws rather than aborts, so that
/// the editor rolls the edit back, keeps the user's work and writes the failure to its log.
#define DAUB_EXPECT(condition) ((condition) ? void() : ::daub::failExpectation(#condition, __func__))

namespace daub {

[[noreturn]] void failExpectation(const char* condition, const char* function);

} // namespace daub
