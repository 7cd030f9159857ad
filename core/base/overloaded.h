#pragma once

namespace daub {

/// Makes one visitor of a lambda for each alternative of a variant.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

} // namespace daub
