"""The screens of Kaijus from Space!"""
