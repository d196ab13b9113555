game: gaps
seed: 3
redeals: 1
shuffle: 5600412007606704
t1:
t2: 2H
t3: QS
t4: 6D
t5: 7D
t6: 5S
t7: 9H
t8: 9D
t9: 6S
t10: 5H
t11: KD
t12: 5C
t13: 4H
t14:
t15: 2S
t16: 6C
t17: 8C
t18: 2D
t19: KS
t20: QH
t21: 7S
t22: JD
t23: KC
t24: 4S
t25: 3C
t26: 5D
t27:
t28: 10H
t29: 10S
t30: 3D
t31: 8D
t32: 3S
t33: JH
t34: 7C
t35: 10D
t36: QD
t37: 7H
t38: 9S
t39: 9C
t40:
t41: 4C
t42: JC
t43: 8H
t44: QC
t45: 8S
t46: KH
t47: 4D
t48: 2C
t49: 3H
t50: JS
t51: 10C
t52: 6H
deal
