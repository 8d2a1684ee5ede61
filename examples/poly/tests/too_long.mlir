%0 = poly.constant #poly.coefficients<1, 2, 3> : !poly.poly<2>
